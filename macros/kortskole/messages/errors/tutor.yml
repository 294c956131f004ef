# Faults in lessons and pages.

# Lesson files
one_document: A lesson file holds one scenario, and a second begins here. Give each its own file.
bad_id: "The file name {value} cannot be a scenario's id. Use small letters, digits and hyphens."
id_twice: "The id {value} is taken by {other}. Rename one of the files."
invalid: "“{key}” is not valid: {cause}."
lacks_language: "“{key}” lacks a text in “{language}”. Add a line “{language}: …”."
text_by_language: "“{key}” needs a text in each language: {languages}. Give each its own line, as in “{first}: …”."
unknown_language: "Unknown language {value}. The site has: {known}."
comma_in_text: "Between braces a comma ends a text, so {value} is read as a key. Put quotes round the whole text."
text_too_long: This text has {found} characters, and {most} is the most. Shorten it.
too_many: This lesson has more than {most} {things}. Split it into several.
nothing_to_play: The reader has no card to play here, so “fits” has nothing to ask about. Ask something else.
kind_missing: "A lesson with these keys needs the line “kind: {kind}”. Add it."
task_or_steps: Write either “task” and “goal”, or “steps” that each have their own.
unknown_rule: "Unknown rule {value}. This game has: {known}."
no_tasks_for_rule: "There are no practice tasks for {value}: in the games that were played, it decided nothing that can be asked about. The rules with tasks are: {others}."
no_tasks: "There are no practice tasks for {value}: in the games that were played, no rule decided anything that can be asked about."
unknown_zone: "Unknown zone {value}. This table has: {known}."
unknown_goal: "Unknown goal {value}. The goals are: {known}."
one_goal: A goal has one key, not {found}. Join several with “all”, “any” or “in_order”.
needs_one_of: "“{key}” needs one of these keys: {known}."
no_turns: This game has no turns. Use another goal.
reader_in_script: The move {value} is by seat 1, who is the reader. A script moves the other seats.
not_the_reader: The move {value} is not the reader's. The reader has seat 1.
one_move: "“ask: allowed” needs one move in “moves”, not {found}."
nobodys_turn: After these moves it is nobody's turn. Change “moves”, or ask something else.
one_right_choice: Exactly one choice must hold, but {found} do. Change their conditions.
illegal_move: The move {value} is against the rule {rule}. Change it or the position.
no_such_step: There is no step {value}. Use 0 to {most}.
not_json: This is not JSON.
bad_progress: This progress is not that of the lesson's goal. Open the lesson again.
beside_position: "“{key}” is for a fresh deal, and this lesson has a “position”. Remove one of them."
not_dealt: "The reader cannot deal to {value}. The places are: {known}."
not_for_ask: "“ask: {ask}” does not use “{key}”. Remove it, or ask something else."

# Proofs
under_switch: "{message} This is with the house rule “{switch}” set to {setting}; if the lesson depends on it, fix it under “rules”."
in_version: "{message} This is in the version for {settings}."
under_way: "{message} This is in the way to play called “{way}”, which has {settings}. Use other cards, write a version for that house rule in “under”, or fix it under “rules”."
under_site_rules: "{message} This is with the “rules” in kortskole.yml; fix the one that the lesson depends on under its own “rules”."
unknown_condition: "Unknown house rule {value}. Write it as a link does, without the game: {known}."
solved_at_once: The goal holds before any move is made. Change the goal or the position.
unsolvable: "The scenario cannot be solved. {nearest}"
unsolved: "No solution was found in {budget} tries, so make the goal nearer. {nearest}"
nearest:
  route: "The search came nearest with these moves: {route}."
  no_route: No move comes nearer than the opening position.
  empty_route: no move
  met: "Met: {goals}."
  unmet: "Not met: {goals}."
  later: "Still to come: {goals}."
  kept: "The search kept to: {goals}."
  goal: "{goal} on line {line}"
  times: "{goal}, which has happened {done} of {total} times"
  moves: "The reader could then: {moves}."
  no_moves: The reader then has no move.
  stands_still: The reader then has no move, and without an “opponent” nobody else moves.
  game_over: The game is then over.
hints_fail: "Hints, which see only the reader's cards, do not lead to the goal: {route}. It must not depend on guessing a face-down card."
mistake_accepted: The mistake {value} is accepted, not refused by {rule}. Change it or the position.
mistake_other_rule: The mistake {value} is refused by {found}, not by {rule}.
cannot_be_tried: The table offers no gesture for {value} here, so a reader cannot try it.
too_many_gestures: Dealing this takes {found} gestures, and {most} is the most. Name fewer places under “deal”.
answer_changes: The right answer changes.
answer_is_hidden: The right answer depends on a card that the reader cannot see. Show its zone with “reveal”.
example_changes: This step has another result.

# Pages
bad_template: "The page is not valid Jinja: {cause}."
macro_quotes: 'A macro takes only straight quotes, as in scenarios("id"). Type these again.'
macro_arguments: "{name}() cannot take these arguments. Write plain values, with texts in quotes, as in {name}({usage})."
unknown_macro: "Unknown macro or variable {value}. The macros are: {known}."
page_outside_language: "This page is in no language's folder. Move it to one of these: {folders}."
anchor_twice: The id {value} is taken by another heading or a scenario on this page. Change it.
game_lacks_pages: This game has no pages, so its rules have no sections to link to. Add {wanted}.
not_built: "{value} is missing from the built page. Move it out of any comment, code or condition."
page_suffix: A page's name must end in “.md”, in small letters. Rename it to {wanted}.
dead_written_link: This links to {value}, which does not exist.
spelt_otherwise: >-
  There is a file that looks like {value}, but a letter such as “å” is one character in one name
  and two in the other. Rename the file, and type its name anew.
absolute_link: The link {value} begins with “/”, so it is dead when the site moves. Make it relative.
saved_as_text: "There is no scenario {value}, since its file was saved as {file}. Take “.txt” off its name."
address_twice: This page has the same address as {other}. Rename or remove one of them.
unknown_scenario: "There is no scenario {value}."
course_lacks_game: The game “{game}” has no pages on this site, so there is nothing to teach. Add them, or remove this.
long_opening: At most {most} tasks may come before the first game. Remove some.
not_an_opening_task: "{value} cannot come before the first game. Choose among the main path's tasks that need no house rule: {tasks}."
course_shares_page: "{name}() takes the whole screen, and so does not go with the macro on line {other}. Give it a page of its own."
named_as_a_screen: The scenario {value} has the name of one of Learn's own screens. Rename its file.
lacks_courses: "The site goes without {pages}. To offer them, add those pages, with {calls} in them."
lacks_class_pages: "The class kit has no {pages}. To let teachers make tasks and gather results, add those pages, with {calls} in them. A new project has them to copy."
scenario_twice: The scenario {value} is on this page twice. Remove one.
unused_scenario: 'No page shows this scenario. Add {{{{ scenarios("{id}") }}}} to one.'
page_lacks_language: This page is missing in “{language}”. Add {wanted}.
pages_differ: "The heading ids and scenarios differ from those in {other}, which has “{wanted}” where this has “{found}”."
rule_lacks_section: "The rule {rule} has no section. Add a heading that ends in {{#{anchor}}}."
lacks_sections: "The pages have no section for these house rules: {rules}. They can be played all the same, but a refusal has no “Why?”. A new project has sections to copy."
rule_lacks_scenario: "This section shows no scenario with “teaches: {rule}”. Add one."
dead_link: "The built page {page} links to {value}, which does not exist."
message_lacks_language: "The message “{key}” is missing in “{language}”. Add it."
