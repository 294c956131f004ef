# yaml-language-server: $schema=.kortskole/settings.schema.json

# The manual tells more: .kortskole/manual/settings.md

# What the site is called.
name: Kortskole

# The languages to keep: en (English) and nb (Norwegian). Visitors meet the first.
languages: [en, nb]

# The games to keep, in the menu's order: speed (Stress), spit, vandtia and eights (Crazy Eights).
games: [speed, spit, vandtia, eights]

# House rules for readers who have none of their own, as in {vandtia: idiot, speed: {same_rank: true}}.
rules: {}

# The edition of the checks. A check that is newer than this only gives a notice.
checks: 2
