# A project's own games and messages.

# Python
python_syntax: "This is not valid Python: {cause}."
python_encoding: Python cannot read this file's characters. Save it as UTF-8.
python_error: "{kind}: {cause}"
met_in_lesson: "{message} (Met in the lesson {lesson}.)"
not_in_browser: >-
  The browser's Python cannot use {value}. A game may import cardrules.kit, its own files (as in
  “from . import rules”) and the parts of the standard library that need no operating system.
no_files_in_browser: The browser has none of the project's files but its Python. Write the data in Python.
not_in_kit: cardrules.kit has no {value}.

# Declarations
bad_game_name: A game cannot be called {value}. Rename the file with a-z, 0-9 and “_”, beginning with a letter.
game_name_taken: The name {value} is taken already. Rename the game and its files.
no_game_object: >-
  This module needs a game, as in “GAME = Echo()”, where Echo is a subclass of TurnGame or Game.
  If it is only a helper, begin its name with “_”.
methods_missing: "The game lacks these methods: {names}. Write them in its class."
declaration_missing: The game does not declare “{name}”. Add it to the class.
declaration_misspelt: The game does not declare “{name}”. Is “{near}” meant to be that?
declare_name: 'A game is named as its file is. Write: name = "{game}".'
declare_rules: '“rules” is a tuple of different ids, as in ("{game}.turns", "{game}.win").'
declare_house_rules: >-
  “house_rules” is a subclass of HouseRules with “@dataclass(frozen=True)” above it, whose fields
  are named in small letters. Each is True or False by default, or is made with “one_of” from two
  or more different numbers, ranks, suits or words, as in “one_of(1, 3, False, default=3)”, or with
  “power” from different ranks.
default_not_among_values: "The house rule “{name}” has the default {found}, which is not among its values: {among}. Add it to them, or choose one of them."
declare_position_type: >-
  “position_type” is a subclass of {base} with “@dataclass(frozen=True)” above it, whose
  fields have a flag, a number, a word, a tuple or None as their default.
kit_types: bool, int, str, Suit, Rank, Card, Seat, a Literal of words, “tuple[int, ...]” or the like, or one of those “| None”
mark_unwritable: The mark {value} has a type that a position cannot be written with. Give it {types}.
declare_seat_counts: “seat_counts” is a range, such as range(2, 5) for two to four players.
declare_format: The game has nowhere to put its cards. Declare “seat_areas” and “table_areas”, or a “format”.
declare_verbs: '“verbs” maps words in small letters, other than “wait”, to Verbs, as in {{"draw": Verb("draw")}}.'
declare_event_kinds: '“event_kinds” is a tuple of words, as in ("played", "won").'
declare_outcome_keys: “outcome_keys” is a tuple of words, and “winner” is one of them.
declare_is_race: “is_race” is True or False.
declare_waiting_rule: “waiting_rule” is the id of one of the game's rules.
declare_setup_marks: “setup_marks” is a dictionary, which may be empty.
bad_rule_id: A rule cannot have the id {value}. Write “{game}.” and then small letters, digits and hyphens.
no_waiting_rule: A move out of turn is refused by the rule {value}. Add that to “rules”, or name another as “waiting_rule”.
no_ending_rule: The game is ended by the rule {value}. Add that to “rules”, or name another as “ending_rule”.
key_taken: A written position would have the key {value} twice. Rename the area or the mark.
number_without_most: The verb {value} takes a number, so its moves can be listed only if it has a “most”. Add one, or write “candidates”.
number_unworded: This verb's number needs a message for when it is too high. Write “{code}” in {file}.
input_name_taken: A question's input cannot be called {value}, which links use already. Rename it.
no_stall_rule: A player with no move is told to wait by the rule {value}. Add that to “rules”, or name another as “waiting_rule”.
race_for_two: A RaceGame is for two players. Remove “seat_counts”.
race_with_turns: A RaceGame has no turns. Remove “is_race”, or make the game a TurnGame.
refill_not_a_verb: "“refill_verb” is {value}, but the game's verbs are: {known}."
trick_among_table_areas: A trick has a card from each seat. Move it from “table_areas” to “seat_areas”.
trick_with_a_row: A trick has one zone for each seat. Remove “row” from its area.
declare_a_flag: “{name}” is True or False.
declare_match_target: “match_target” is a whole number from 1 to {most}.
lead_without_turns: This game has no turns, so it has no lead to move on. Remove “lead_moves_on”.
declare_optional_rules: "“optional_rules” must give, for ids from “rules”, the name of the house rule that brings each."
declare_public_facts: '“public_facts” is a tuple of the names of marks, as in ("trump",) with its comma.'
public_fact_without_mark: The public fact {value} is no mark. Add a field of that name to the game's “position_type”.
declare_event_facts: '“event_facts” maps names to types, as in {{"suit": Suit}}.'
event_fact_taken: "A goal has a filter called {value} already. Give the fact another name than these: {taken}."
event_fact_unwritable: The fact {value} has a type that a goal cannot be written with. Give it {types}.
choices_not_a_tuple: 'The choices of “{verb}” are not in a tuple. Write them as in ("high", "low") or tuple(Suit).'
choice_unwritable: The choice {found} of “{verb}” cannot be written in a move. Use suits, ranks, whole numbers or single words.
choice_repeated: The choice {value} of “{verb}” cannot be told from an earlier one. Remove it, or use words for both.
method_parameters: The kit cannot call “{name}”. Write it as “def {name}({wanted})”, or wrap a plain function in “staticmethod”.
member_set_apart: "“{name}” is also a name in the kit, which passes over this one, since it does not fit. If it is the game's own, rename it. Otherwise: {cause}"
match_without_scores: “{name}” is for matches, but this game's deals are not scored. Add “scores” to “outcome_keys”, or remove it.
scores_not_asked_for: Nothing asks for “seat_scores”. Add “scores” to “outcome_keys”, or give the method another name.

# The deck
deck_not_a_pile: “{method}” gives {found}. Return a tuple of cards, as DECK is.
deck_without_cards: “{method}” gives no cards. Return a tuple of cards, as DECK is.
deck_stray: “{method}” holds {found}, which is no card. Take cards from DECK, write them as in “Card(Suit.HEARTS, Rank.ACE)”, or use JOKER.

# Random play
choice_not_the_verbs: "The choice {found} is offered for “{verb}”, whose “choices” are: {among}. Offer only those, or add it to the verb."
mark_of_another_type: The mark “{name}” is set to the {type} {found}, which is not of its declared type. Make them agree.
event_fact_of_another_type: The event “{kind}” has the {type} {found} as “{name}”, so no goal would match it. Record the type that “event_facts” declares.
fact_not_for_each_seat: The public fact “{name}” has {found} numbers, but there are {seats} seats. Give it one for each seat, or none.
secret_made_public: The public fact “{name}” names a card that some player has not seen. Lay the card face up, or keep only its suit or rank.
not_a_score_each: The scores are {found}, so no match can be counted. Give a list with a whole number for each of the {seats} seats.
lead_refused: With “lead_moves_on”, seat {seat} must lead a deal in which it may not move first. Remove it, or let any seat begin.
race_end_untold: The race is over, but no event tells of it. Finish “carry_out” with “self.end_move(table)”.
text_lacks_you: "“{name}” would tell the reader “{heard}”. Give it two variants, as in {{you: You win., other: \"{{who}} wins.\"}}."
seat_given_as_number: “{name}” says the fact “{fact}” as a bare number, but it seems to be a seat. Pass it as “Seat(…)”, and the player is named.
seat_said_as_number: “{name}” says {{seat}} as a bare number. Write {{who}} in the text, and the player is named.
deal_too_big: "{seats} players are dealt {dealt} cards, but the deck has {most}. Deal fewer, or write a “deck”."
endless: The game was still at work here after millions of steps. See that each loop ends, and that no search is too long for a phone.
over_at_the_deal: The game is over as soon as it is dealt. Check that each player gets cards, and that a legal move is judged with None.
moves_after_the_end: The game is over, but “{move}” is still allowed. In a TurnGame, finish “carry_out” with “self.end_turn(table)”.
no_move_before_the_end: Nobody has a legal move, but the game has no outcome. In a TurnGame, finish “carry_out” with “self.end_turn(table)”.
wrong_outcome: "An outcome has the keys {found}, but “outcome_keys” says {wanted}. Make them agree."
wrong_winner: The winner is {found}, which is no seat. Give a seat's number, or None for a draw.
position_not_kept: A position changes when it is written and read back, as it is between any two moves in the browser. Keep all state in piles and marks.
illegal_strategy: The computer player chose “{move}”. Choose one of the legal moves that it is given.
not_repeatable: The move “{move}” has different results from the same position. Keep no state outside the position, and shuffle only with “shuffled” and its seed.
no_events: The move “{move}” records no event, so nothing can be told of it. Call “table.record”.
unknown_event_kind: "The event {value} is not in “event_kinds”, which has: {known}."
rule_not_declared: "The rule {value} is not in the game's “rules”, which has: {known}."
cards_not_kept: The move “{move}” loses or doubles a card, or moves one without an event. Name each card once in “table.record”.
candidate_twice: “candidates” gives the move “{move}” twice. Give it once.
not_a_candidate: The move “{move}” is allowed, but is not among the “candidates”, so no hint or computer player would find it. Refuse it, or add it.
not_a_refusal: A move was judged with {found}. Return a Refusal, or None for a legal move.
not_a_gesture: “gestures” gave {found}. Give only Tap, Carry, Pick and Button.
no_gesture: The move “{move}” is legal, but no gesture makes it. Add one to “gestures”.
bad_action: "A gesture's action, “{action}”, is no move. {cause}"
zone_not_in_game: "The layout places {value}, but the game's zones are: {known}."
zone_not_on_table: "A gesture uses {value}, but the zones on the table are: {known}."
off_the_table: The layout puts {value} outside the table. Move it, or make the table larger.
secret_shown: What “{method}” gives depends on cards that the reader cannot see. Let it use only those in sight.
secret_told: “{name}” names a card that the reader cannot see, with {{{fact}}}. Leave it out.
needs_unseen: “{name}” names the cards, but the reader does not always see them. Add the text “{name}.unseen”.
fact_is_none: “{name}” uses {{{fact}}}, which is sometimes None. Give that case a text of its own.
fact_missing: The common text “{template}” needs the fact “{name}”. Pass it, or word this text in the game's own file.
text_empty: The text “{name}” is empty. Write a sentence.

# Positions of a TurnGame
turn_without_move: Seat {value} has no move, and would have passed. Give it one, or set “turn” to another seat.
no_such_card: There is no card number {value}. Use 1 to {most}.

# Messages
messages_not_a_mapping: "A file of messages holds keys and their texts. Write “key: text”."
message_not_text: “{name}” needs a text. Write one, with quotes round it if it begins with a bracket or a brace.
message_twice: “{name}” is given already, at {file}:{line}. Remove one.
message_braces: "In “{name}”, braces may hold only a placeholder's name, as in {{cards}}. Write a brace itself twice."
text_missing: The text “{name}” is missing. Add it to this file.
text_misspelt: The text “{name}” is missing. Add it, or mend “{near}” if that is meant to be it.
unknown_text: Nothing uses the text {value}. Mend its key, or remove it.
text_has_variants: "The text {value} has variants. Replace them one by one: {variants}."
unknown_text_file: No game and no file of messages is called {value}. Rename this file.
unknown_placeholder: "Nothing fills in the placeholder {value}. This text may use: {known}."
no_placeholders: Nothing fills in the placeholder {value}. This text has none.
partly_translated: "“{language}” lacks {count} of the texts, so English stands in: {files}. The English files are in {english}, and --verbose lists the keys."
file_untranslated: "“{language}” lacks this file, with {count} texts. Copy {english} here, and translate it."
texts_untranslated: "“{language}” lacks these texts: {names}. Translate them from {english}."
bad_sheet_condition: "A line of a rule sheet cannot depend on {value}. Put it under one or more of: {known}."
