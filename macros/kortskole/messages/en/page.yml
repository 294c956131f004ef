# The words round the table.
language: English
read_in_language: Read in English
browser_codes: "" # Many Norwegians keep their browsers in English, so it is not pressed on them.
search: Search
not_found: This page is not in the deck
go_home: Go to the home page

tabs: Tasks in this lesson
tab: Task
hint: Hint
more_hint: More
undo: Undo
restart: Start again
next: Next
back: Step back
forward: Step forward
autoplay: Play by itself
pause: Pause
take_over: Try from here
step_link: Link to this step
why: Why?
read_rule: Read the rule
close: Close
go_to_lesson: Go to the lesson
solved: Solved!

how_to_move: Tap a card, then tap where it goes. Or drag it. Face-down cards need just one tap.
how_to_deal: Tap a place to deal a card. Hold to deal many. Then press Check.
how_to_pick: Tap the cards you choose, then press Check.
how_to_choose: Look at the table, then pick an answer below.
how_to_step: Press the arrow to see the first move.
pick_first: Tap one of your own cards first.
undone: The move is taken back.
restarted: The cards are back where they began.
kept: Got it! Your move is checked as soon as the table is ready.
loading: Getting the table ready…
wake: Get the table ready
crashed: Something went wrong, and that move was not made. Please try it again.
no_script: JavaScript is off, so the cards can't move.
no_engine: The card table could not be loaded, so the cards can't move.
retry: Try again
broke_off: A download broke off, so only the usual moves can be checked. Is the network on?
too_old: This browser is too old for whole games and the referee. The usual moves in the lessons still work.
needs_engine: That move can't be checked just now. Try another, or ask for a hint.
solution: "Here is how it goes:"

offline_title: You are offline
offline_text: This page is not saved on this device. The lessons and games that are saved still work.
new_release: There is a newer version of this site.
reload: Show it
host_diverted: This is the copy saved on this device. The site's address now leads to another page.
see_host: Go there
offline_save: "Save for offline use ({size} MB)"
offline_saving: Saving for offline use…
offline_progress: "{done} of {size} MB"
offline_saved: ✓ Saved. The site now works on this device with no network.
offline_broke_off: The saving broke off. Is the network on?
offline_full: There is not enough room on this device.

in_force: "With your house rules:"
in_force_goes_first: This counts where the text says otherwise.
rules_changed: The house rules have changed this task, so it starts again.
fixed_with: This task is played with the house rule
fixed_without: This task is played without the house rule
house_rule: House rule
changed: You have changed this. Your rule counts instead of the usual one.
usual_rules: Back to the usual rules
rules_from_link: The link sets house rules for this visit.
own_rules: Use my own

aside: More rules, for when you need them
elsewhere: Games to watch, step by step
done: done
progress: "{done} of {total} tasks solved."
progress_not_kept: New ticks are not saved in this browser.
clear_progress: Clear my progress
confirm_clear: Remove all your ticks, in every game?
