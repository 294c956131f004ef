# What “kortskole language” says, and the notes on what is left to translate.
not_a_language_code: "{value} is not a language's code. Use its two letters, with a region if you need one, as in “sv” or “pt-BR”."
no_such_language: "No language has the code {value}. Use the language's two letters from ISO 639-1, which may differ from its country's: Danish is “da”, and Brazilian Portuguese “pt-BR”."
cannot_add: "Nothing was written, since the language cannot be added to this file as it is laid out. Add it here by hand, and run the command again."
in_the_way: Nothing was written, since this stands where the language needs a file or a folder. Move it, and run the command again.

added_catalogues: "Catalogue texts added in {place}: {texts}."
added_pages: "Pages and their files added in {place}: {files}."
added_lessons: "Lessons given “{language}:” lines in {place}: {files}."
added_settings: Added “{language}” to the languages in {place}.
page_reworded: "{file} is our translation, and lacks the changes in {original}. Make them there too."
page_rebuilt: "{file} is a copy of {original}, whose headings, lessons or links differ from those in our translation."
pages_out_of_step: "These pages were there already, and do not match those in “{first}”, so the check will fail: {files}. Mend them, or remove them and run this command again."
nothing_overwritten: Only what was missing was added, and nothing was overwritten.
language_is_whole: “{language}” has every text, page and lesson already. Nothing was added, and nothing was overwritten.
translate_next: Now translate the copies. “kortskole check” tells how much is left, and with --verbose where.
nothing_to_translate: All that was added is translated already. “kortskole serve” shows it.
refresh_next: Run “kortskole refresh”, so that your editor knows “{language}” too.

still_english: "Some of “{language}” is still English. Catalogue texts: {texts}. Pages: {pages} of {all_pages}. Lessons: {lessons} of {all_lessons}. --verbose lists them."
still_copied: "Some of “{language}” is still a copy of “{source}”. Catalogue texts: {texts}. Pages: {pages} of {all_pages}. Lessons: {lessons} of {all_lessons}. --verbose lists them."
texts_copied: "Still as in “{source}”: {names}. Translate each, or end its line with “# same”."
page_copied: This line is the page's first that is still as in “{source}”. Translate the page, or put “<!-- same -->” in it.
