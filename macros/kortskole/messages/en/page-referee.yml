referee_game: Game
referee_question: Question
referee_empty: Empty
referee_remove: Take the last card away
referee_which: Which of these is it?
referee_back: Back to the ranks
referee_unset: not chosen yet
referee_waiting: The verdict comes here as soon as you have chosen.
referee_kept: Got it! The verdict comes as soon as the referee is ready.
referee_loading: Fetching the referee…
referee_wake: Fetch the referee
referee_crashed: Something went wrong. Your cards are still here.
referee_no_script: The referee needs JavaScript, which is off.
referee_no_engine: The referee could not be loaded.
referee_read: "You can look the rule up yourself:"
referee_clear: Start again
referee_share: Share the verdict
referee_house_rules: "House rules in {game}"
referee_ignored: "This part of the link made no sense, and was left out: {parts}"
