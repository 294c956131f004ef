# Faults in kortskole.yml.
settings_misnamed: Kortskole does not read this file. Rename it to {name}.
settings_in_parts: The settings are in several parts. Remove the line of “---” between them.
settings_not_a_mapping: "Write the settings as “key: value”, with the keys name, languages and games."
keeps_nothing: “{key}” is empty. Name at least one.
listed_twice: "{value} is in “{key}” twice. Remove one."
called_otherwise: "{value} has another name here. Did you mean “{meant}”?"
language_lacks_messages: "Unknown language {value}. A new one needs a folder in messages/, and these have one: {known}. “kortskole language CODE” starts one."
bad_language_code: "{value} cannot be a site's language. Use a code of two letters, as in “sv” or “pt-BR”, and name its folders so."
kept_game_lacks_pages: The game {value} has no pages. Add {wanted}, or take it off this list.
kept_language_lacks_pages: The language {value} has no pages. Translate them into {wanted}, or take it off this list.
unknown_way: "Unknown way to play {value}. This game has: {known}. Or list its house rules, as in {{same_rank: true}}."
switch_lacks_game: "{value} names no game. Write the game first, as in “speed.same_rank”."
unknown_checks: "This Kortskole has the checks 1 to {most}, not {value}. Use one of those, or upgrade."
