# A task that came in a link, and the way to make one. The editor's own texts are in task-making.yml.
task_senders: The words are the sender's, not this site's.
task_in_game: A task in {game}
task_from_here: Make a task from here
task_from_here_failed: That did not work. Try again
task_link_cut: The link to this task is cut short. Ask the sender for the whole link.
task_link_damaged: The link to this task is damaged. Ask the sender for a new one.
task_link_large: This task is larger than a link may hold, so it was not opened.
task_link_newer: This task was made with a newer version of the site. Go online, and load the page again.
task_link_old: This browser is too old to open a task from a link.
task_link_game: This task is for a game that this site does not have.
task_link_unplayable: This task cannot be played by this site's rules. Ask the sender to make it again.
task_none: This page opens a task that someone has made. Use the whole link that you were sent.
task_make: Make a task of your own
task_edit: Edit a copy
unsaved_tasks: your tasks
