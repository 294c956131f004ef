# Faults in a project as a whole, and in its mkdocs.yml.
no_home_page: The site has no home page. Add this file.
scenario_left_out: 'The scenario {value} is for a game that kortskole.yml leaves out. Remove it here, or put it inside {{% if "{game}" in games %}} … {{% endif %}}.'
game_left_out: 'kortskole.yml leaves out the game {value}. Remove this, or put it inside {{% if "{game}" in games %}} … {{% endif %}}.'
template_failed: "This line's Jinja failed: {cause}. To show it as it is typed, put it between {{% raw %}} and {{% endraw %}}."

bad_mkdocs_file: "MkDocs cannot read this: {cause}."
bad_mkdocs_option: "“{key}” is not valid: {cause}."
plugin_missing: Kortskole needs the plugin “{name}”. Add it under “plugins”.
option_needed: Kortskole needs “{option}” here. Put it back.
file_failed: "The build could not use this file ({cause}). Check it, and build again."
disk_full: The disk is full. Make room on the disk that holds this folder, and try again.
output_cut_short: The disk is full, so the output is cut short. Make room, and try again.
crashed: "The build stopped on an unexpected {kind}: {cause}. Build again with --verbose to see where."
