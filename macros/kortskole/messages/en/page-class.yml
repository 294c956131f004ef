# The form that makes an assignment.
assign_practice: practice
assign_practice_how: Two tasks on each rule that you tick. Every pupil gets different cards.
assign_first_game: A first game against the computer, with a coach
assign_one_game: "1 game, about {minutes} minutes."
assign_own: Your own tasks
assign_make: Make a task
assign_paste: Paste a task's link
assign_unread: A task from a link
assign_no_task: That is no link to a task.
assign_most_own: "An assignment has room for {most} of your own tasks."
assign_title_hint: Put the class in the title, as in “4B, week 12”, and its results are kept apart from others.
assign_fine_code: The link is long, so its code is hard to scan from afar. Show it large, or send the link.

# The pupil's result card.
result_show: Result
result_so_far: Your result so far
result_go_on: Go on with the tasks
result_name: Your first name or number
result_name_first: Type it, and you get a code to hand in.
result_hand_in: Let your teacher scan the code, or send the link.
result_no_link: This browser can't make the link. Show this card to your teacher.
result_not_sent: Nothing is sent anywhere. Only someone who gets the code or the link can see your card.
result_whose: "{name} worked on this on {date}. Is that not you?"
result_whose_unnamed: "Someone worked on this on {date}. Was it not you?"
result_keep: No, keep it
result_first: Right at first try
result_helped: Right with help
result_missed: Not yet
result_ahead: "Not yet: has tasks left"
result_share: "{first} of {total} at first try"
result_open: Not done
result_one_wrong: "1 wrong try"
result_wrong: "{count} wrong tries"
result_first_game: "A first game of {game}"
result_practice: "Practice: {rule}"
result_own_task: "Your teacher's task {number}"
result_left_out: "{task} is left out."

# The teacher's overview.
class_empty: No cards have come in yet.
class_make: Make an assignment
class_one_pupil: "1 pupil"
class_pupils: "{count} pupils"
class_table: Pupils by rules
class_pupil: Pupil
class_date: Date
class_tasks: Tasks
class_first_game: First game
class_played: Played
class_not_asked: Not asked
class_missed_by: Missed by
class_key: To miss a rule is to need help with it, to get it wrong or to skip it. 1/2 under a sign means that one of two tasks was right at first try. A card is no proof against cheating.
class_most_missed: The rule that most pupils missed
class_most_missed_tie: The rules that most pupils missed
class_missed_count: "{missed} of {tried} missed it."
class_more_tied: "Other rules that as many missed: {count}."
class_none_missed: Nobody has missed a rule.
class_none_tried: Nobody has finished a rule's tasks yet.
class_project: Show a task on the projector
class_follow_up: Make a follow-up assignment
class_follow_up_title: "Follow-up: {about}"
class_csv: Download for a spreadsheet (CSV)
class_take_in: Take cards in
class_paste: Scan a pupil's code with this device's camera app, or paste links here. Any text round them is passed over.
class_take: Add the cards
class_one_new: "The card from {name} is added."
class_one_later: "The card from {name} replaces their earlier one."
class_one_same: "You have this card from {name} already."
class_one_earlier: "You have a later card from {name} already."
class_one_no_room: "The card from {name} is not added, since {most} is the most that can be kept. Delete an old assignment's results."
class_many_new: "New cards: {count}."
class_many_later: "Cards that replace an earlier one: {count}."
class_many_same: "Cards that you had already: {count}."
class_many_earlier: "Cards that are older than the one you have: {count}."
class_many_no_room: "Cards with no room: {count}. At most {most} can be kept, so delete an old assignment's results."
class_renamed: "The earlier card from {name} had the name {before}."
class_several: "They belong to {count} assignments."
class_line: "Line {line}: {fault}"
class_cut: This card is cut short. Get the whole of it again.
class_damaged: This card is damaged. Get it again.
class_oversized: This is too large to be a result card.
class_newer: This card is from a newer version of the site. Go online, reload the page, and try again.
class_unsupported: This browser is too old to read a card.
class_more_faults: "Other cards that could not be read: {count}."
class_no_cards: "There is no result card in this text. A card's link has “#card=” in it."
class_text_too_long: The text is too long. Paste a part of it at a time.
class_keeping: Keep or delete
class_unfiled: "Cards that are only in this browser: {count}. Safari deletes them after a week with no visit."
class_save: Save to a file
class_read: Read a file
class_file_name: Class results
class_file_too_large: The file is too large to be a file of results.
class_file_unread: The file could not be opened.
class_file_newer: The file is from a newer version of the site. Go online, reload the page, and try again.
class_file_no_cards: There are no result cards in the file. Choose one that was made with “Save to a file”.
class_storage_blocked: This browser keeps nothing, so the results are gone when you leave the page. Save them to a file.
class_storage_full: The browser's storage is full, so the latest changes are gone when you leave the page. Save to a file, and delete old results.
class_storage_damaged: The results in this browser are damaged, so new cards are not kept. Save those to a file, delete the results, and read your files back.
class_storage_newer: The results in this browser are from a newer version of the site, so new cards are not kept. Go online, and reload the page.
class_remove: "Remove the card from {name}"
class_remove_short: Remove
class_remove_question: "Remove the card from {name}?"
class_removed: "The card from {name} is removed."
class_delete: Delete the results
class_delete_question: Delete the results from this browser? Files that you have saved stay as they are.
class_delete_shown: Delete this assignment's
class_delete_all: Delete them all
class_deleted: The results are deleted.
