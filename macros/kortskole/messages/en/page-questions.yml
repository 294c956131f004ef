# The words round a question. An answer about a move must begin with one of the first two.
question_yes: "Yes"
question_no: "No"
question_your_rules: With your house rules
question_your_rules_matter: Of your house rules, this matters here
question_usual_rules: With the usual rules
question_rule: The rule
question_changed_by: What would change the answer?
question_switch_on: With this house rule switched on, the answer is
question_switch_off: With this house rule switched off, the answer is
question_set_to: "With “{name}”, the answer is"
question_unchanged: None of our house rules changes this answer.
question_only_the_cards: A house rule may change which cards fit, but this rule still holds.
question_next: Next question
question_all: All questions
question_games: Games
search_rules: rules how to play # Typed with a game's name, it finds the rule book.
preview_image: A fan of playing cards on a green table.
preview_locale: en_GB
