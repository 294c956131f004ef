# The class kit: projector, embed, assignments and sheets to print.
kit_needs_script: This page needs JavaScript. The lessons and the sheets to print can be read without it.
kit_not_loaded: This page could not be loaded in full.
kit_ignored: "This part of the link was not understood, and is left out:"
kit_not_fetched: The task could not be loaded.
kit_house_rules: "House rules:"
kit_choose: Choose a task to show.
kit_lessons: lessons
kit_questions: questions
kit_more: Read more on the site

kit_projector: Show on the projector
kit_held_back: What do you think?
kit_show_answer: Show the answer
kit_show_move: Show the next move
kit_next_task: Next task
kit_astray: From here the goal is out of reach. Step back, or start again.
kit_all_tasks: All tasks
kit_show_code: Share, or show the QR code
kit_full_screen: Full screen

kit_assignment: Assignment
kit_ready_made: 15-minute assignment
kit_ready_made_title: "{game} in 15 minutes"
kit_step_tasks: 1. Tick the tasks
kit_step_rules: 2. Choose house rules, if you have any
kit_step_link: 3. Hand out the link
kit_none_ticked: No tasks are ticked.
kit_one_ticked: 1 task, a minute or two.
kit_ticked: "{count} tasks, about {minutes} minutes."
kit_untick: Clear all
kit_tick_first: The link and its QR code appear here once you have ticked a task.
kit_title: Title (optional)
kit_link: The pupils' link
kit_try: Try it yourself

kit_no_tasks: There are no tasks in this link. Ask your teacher for it again, or take one of these.
kit_place: "Task {number} of {total}"
kit_skip: Skip
kit_afresh: Start afresh
kit_next_pupil: Start afresh for the next pupil
kit_confirm_afresh: Remove the name, the results and the ticks from this assignment, and start from the first task?
kit_resumed: This assignment is already begun. Not by you?
kit_not_kept: This browser can't save how far you have come, so keep the page open.
kit_result: Your result
kit_all_solved: You solved them all!
kit_show_teacher: Show this card to your teacher. It is not sent anywhere.
kit_solved: Solved
kit_skipped: Skipped
kit_hints_used: Hints used
kit_one_hint: 1 hint
kit_hints: "{count} hints"

kit_whole_game: Play a whole game
kit_rule_sheet: Rule sheet
kit_worksheet: Worksheet
kit_print: Print
kit_scan: Scan to try it on screen.
kit_sheet_lead: "The rules, for {players} players. No jokers."
kit_sheet_lead_jokers: "The rules, for {players} players. With jokers."
kit_legend: ★ marks a house rule that we have agreed on.
kit_name: "Name:"
kit_here: "In this task:"
kit_circle: Draw a ring round the cards.
kit_write: "Write your moves in order:"
kit_key: Answer key
kit_key_lead: Where the task is to play cards, this is one way. Others may be right too.
kit_key_working: Working out the answers…
kit_key_wake: Work out the answers
kit_key_failed: The answers could not be worked out.
kit_answer_is: "The answer: {choice}"
kit_no_solution: No solution was found under these house rules. Leave this task out.
