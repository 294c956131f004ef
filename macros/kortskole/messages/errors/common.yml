# Input that cannot be read, by InputError code. Each message gives the cause, then the fix.
# {value} brings its own quotes, and {key} is the last key on the way to the fault.
did_you_mean: "{message} Did you mean “{near}”?"
unworded: "This cannot be read: {code} {facts}"

# Files
no_such_file: There is no such file. Check the name and the folder.
directory: This is a directory. Name a YAML file inside it.
unreadable_file: "The file cannot be read ({cause}). Check its name and permissions."
file_too_big: "The file is larger than {most}. Split it into several files."
out_of_memory: There is not memory enough for this file. Split it into several documents.
unknown_encoding: The file's encoding is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.
rich_text: This file was saved as a word processor's document. Save it as plain text.
more_faults: There may be more faults. Mend these first.
empty_file: "The file is empty. Write a document in it, starting with a line such as “game: speed”."
control_character: This line holds a control character. Delete it, or save the file as plain text.

# YAML
bad_yaml: "This is not valid YAML: {cause}. Check the indentation, brackets and quotes."
tab_indentation: This line is indented with a tab. YAML needs spaces.
unclosed_quote: A quote opens here and never closes. Add the closing quote.
unclosed_bracket: A bracket opens here, but a comma or its closing bracket is missing. Add it.
no_colon: "This line has no key. Write “key: value”, with a space after the colon."
stray_colon: >-
  YAML did not expect a colon here. Put quotes round text that holds one, or check the
  indentation and the colon of the line above.
after_the_end: The document has already ended. Check the indentation, or begin a new one with “---”.
unquoted_text: >-
  YAML gives the first mark of this text a meaning of its own. Put single quotes round the whole
  text, and double any that are in it.
bad_escape: A “\U” escape here names no character. Type the character itself.
unquoted_filler: 'A pile that holds a “?” needs quotes round it in YAML. Write "{pile}".'
curly_quotes: 'YAML knows only straight quotes. Write "{pile}".'
hash_cuts_text: >-
  YAML takes “#” for the start of a comment, so the text ends before {value}. Put quotes round the
  whole text, or two spaces before a real comment.
slash_comment: “//” does not begin a comment in YAML or JSON. Use “#”, or remove the line.
duplicate_key: The key {value} appears twice. Remove one, or put “---” between two documents.
key_not_text: A key must be plain text. Put quotes round text that begins with a bracket.
unknown_tag: YAML reads {value} as a tag. Put quotes round text that begins with “!”.
unknown_alias: The alias {value} has no anchor before it. Add one with “&”, or put the text in quotes.
bad_merge: “<<” merges only mappings. Give it an alias of one.
too_deep: The values are nested more than {most} deep. Flatten them.
too_many_values: There are more than {most} values here, each move counting as one. Split them into several documents or files.
too_many_aliases_in_file: The aliases of this file's documents expand to too much in all. Use fewer.
too_many_aliases: The aliases expand to more than {most} values. Use fewer.

# Values
missing: “{key}” needs a value. Add one.
not_a_mapping: "Found {value} in “{key}”, where keys and values belong. Write “key: value”."
not_a_list: “{key}” must be a list, not {value}. Write it as [first, second].
not_text: “{key}” must be text, not {value}. Put quotes round it.
not_a_flag: “{key}” cannot be {value}. Write true or false.
not_a_number: “{key}” cannot be {value}. Write a whole number, without quotes.
too_small: “{key}” cannot be {value}. Write {least} or more.
unknown_key: "Unknown key {value}. The keys here are: {known}."
unknown_choice: "“{key}” cannot be {value}. The choices are: {known}."
unknown_game: "Unknown game {value}. The games are: {known}."
unknown_house_rule: "Unknown house rule {value}. This game has: {known}."
unknown_setting: "The house rule “{key}” cannot be {value}. Its values are: {known}."

# Cards and moves
unknown_suit: Unknown suit {value}. Write S, H, D or C.
unknown_card: Unknown card {value}. Write a rank (2-10, J, Q, K, A) and a suit (S, H, D, C), as in 10H.
unknown_rank: Unknown rank {value}. Write 2-10, J, Q, K or A.
not_a_pile: Found {value} where a pile belongs. Write cards with spaces between them, as in 7S 10H.
not_a_move: Found {value} where a move belongs. Write the seat, the verb and its arguments, as in “1 play 6C 2”.
unknown_verb: "Unknown verb {value}. This game has: {known}."
wrong_arguments: The move {value} has the wrong arguments. Write “SEAT {usage}”.
no_such_seat: There is no seat {value}. Use 1 to {most}.
no_such_pile: There is no pile {value}. Use 1 to {most}.
no_such_slot: There is no layout slot {value}. Use 1 to {most}.

two_powers: “{other}” and “{key}” both give the rank {rank} a power, and a rank can have only one. Give one of them another rank, or leave it out.
power_needs: "“{key}” gives the joker a power, but there are no jokers. Add “{other}: true”."

# Positions
seat_count: The game needs {least} players, not {found}. List {least} under “players”.
seat_range: The game needs {least} to {most} players, not {found}. List them under “players”.
seat_twice: Seat {value} appears twice in “{key}”. Remove one.
not_for_each_seat: “{key}” needs a number for each of the {wanted} players, and has {found}. List one for each.
wrong_row: '“{key}” needs {wanted} piles, not {found}. List them all, with "" for an empty one. A comma begins a new pile.'
card_too_often: "{card} appears too often: the game has only {count} of it. Use another card here."
card_not_in_deck: "{card} is not in this game's deck. Use another card here, or a house rule that brings it in."
pile_too_long: This pile has more cards than the {most} of two decks. Use fewer fillers.
too_many_fillers: "Too many fillers: this pile asks for {wanted}, with only {left} left to deal. Use fewer."
