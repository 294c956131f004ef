# The page for a whole game.
game_opponent: Who do you play?
game_opponent_computer: The computer
game_opponent_friend: A friend across the tablet
game_pace: How fast is it?
game_pace_wait: Wait for me
game_pace_slow: Slow
game_pace_steady: Steady
game_pace_quick: Quick
game_seats: How many players, with you?
game_strength: How clever is the computer?
game_strength_gentle: Gentle
game_strength_sharp: Sharp
game_coach: Coach me on the rules
game_refill: Draw cards for me
game_match: Play a match for points
game_target: Points to win
game_target_lowest: Play until someone has
game_seed: Deal number
game_seed_any: Any
game_start: Deal the cards
game_go_on: Back to my game

game_table: The card table
game_begin: Tap one of your cards, then tap where it goes.
game_deal: "Deal number {seed}"
game_paused: Paused
game_resume: Play on
game_new: New game
game_again: Play again
game_next_round: Next round
game_review: Step through the game
game_back: Back to the table
game_save: Save as a file
game_share: Share this deal
game_log: What has happened
game_two_people: Drag your cards to a pile. Or tap a card, then your own half of the pile.
game_two_open: You share a screen, so you see each other's cards.
game_two_ends: Lay the tablet between you. Player 1 sits at the bottom, and player 2 at the top.

game_linked: "This link gives you deal number {seed}. Everyone who opens it gets the same cards."
game_ignored: "The link's “{query}” could not be used, so it was ignored."
game_unreadable: Your saved game could not be opened. It is kept until you deal a new one.
game_not_kept: This browser does not save the game, so do not reload the page.
game_other_rules: Your saved game has other house rules than this link.
game_fetching: Fetching your game…
game_failed: Something went wrong. Please try again.
game_replace: You have a game that is not finished. Do you want to give it up?
game_replace_yes: Give it up, and deal
game_elsewhere: This game has gone on in another tab. Fetching it…
game_caught_up: This game has gone on in another tab. Here is how it stands now.
game_dealt_elsewhere: Another game was started in another tab. Only one can be saved.
game_dealt_go: Go to the other game
game_dealt_stay: Give that up, and keep this one

# When something can't be saved. {what} is one of the last three.
unsaved_full: "The browser has no room to save {what}, so keep this page open."
unsaved_damaged: "The old save is damaged, so {what} can't be saved."
unsaved_newer: "The old save is from a newer version of the site, so {what} can't be saved."
unsaved_afresh: Start afresh
unsaved_game: your game
unsaved_progress: your progress
unsaved_rules: your house rules
