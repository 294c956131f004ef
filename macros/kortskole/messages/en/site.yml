# The frame round the pages: the menu, the theme's own words, and the licences.
description: Learn {games} by playing, one small lesson at a time.
and: and
home: Home
learn: Learn {game}
rules: The rules of {game}
examples: Worked examples
teachers: For teachers
ruling: How we play it here
to_dark: Switch to dark
to_light: Switch to light
licences: Licences
licences_intro: This site is built from the free software below. Each part comes with its own notice, in English.
source: Source code
