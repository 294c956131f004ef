# Learn, Practice, and how far the reader has come.
course_bar: Your way
course_step: "Step {at} of {total}. Open the map."
course_shuffling: Shuffling the cards…
course_rules: All the rules
course_play: Play a whole game
course_learn: "Learn {game}"
course_practise: Practise
course_failed: The cards could not be loaded
course_failed_more: Is the network on?
course_too_old: This browser is too old for a whole game or for practice. The lessons still work.
read_aloud: Read aloud

learn_aim: The aim
learn_yours: Your cards
learn_gone: All gone. You win!
learn_start: Start
learn_new_to_cards: New to cards?
learn_cards: Meet the cards
learn_tap_a_card: Tap a card.
learn_game: Your first game
learn_game_heading: Your first game. There is no hurry!
learn_give_up: Start this game again from the beginning?
learn_unreadable: Your saved game could not be opened, so it starts from the beginning.
learn_skip: Skip the game for now
learn_won: You won your first game!
learn_played: That was your first game. Well played!
learn_summary: The rules of the game
learn_met: Rules you have met
learn_not_met: Still to come
learn_dealing: Now learn to deal, so that you can play with real cards.
learn_more: A few rules did not come up. They are next.
learn_aside: More tasks, if you like
learn_finish: The finish
learn_finished: "You can play {game}!"
learn_finished_more: Practise on new cards until the rules stick, or play a whole game.
learn_unfinished: Nearly there!
learn_unfinished_more: Some steps are still left.
learn_stars: "{count} of {total} tasks with a star"
learn_how_to_star: Solve a task with no mistake and no hint, and you get a star.
learn_usual_rules: These lessons use the usual rules. Practice and whole games use your house rules.

practice_title: "Practise {game}"
practice_known: "You know {known} of {total} rules."
practice_all_known: You know all the rules!
practice_round_over: Round done!
practice_right: "{right} of {total} right at the first try."
practice_again: Another round
practice_all_rules: Practise all the rules
practice_rule_known: known
practice_rule_part: "{count} of {total} steps"
practice_fill: Each right answer fills its rule a little.
practice_choose: Tap a rule to practise just that one.
practice_nothing: There is nothing to practise here
practice_nothing_more: No task was found for this with your house rules.
practice_unknown_rule: There is no rule “{value}” to practise, so this round has them all.

go_on: Go on
go_on_welcome: Welcome back!
star: star
star_won: You get a star!
clear_question: Which ticks, stars and practice do you want to clear?
clear_game: "Only {game}"
clear_all: All games
clear_nothing: Keep everything
