# The words round a question. An answer about a move must begin with one of the first two.
question_yes: Ja
question_no: Nei
question_your_rules: Med dine husregler
question_your_rules_matter: Av husreglene dine spiller dette inn her
question_usual_rules: Med vanlige regler
question_rule: Regelen
question_changed_by: Hva kan endre svaret?
question_switch_on: Når denne husregelen er slått på, er svaret
question_switch_off: Når denne husregelen er slått av, er svaret
question_set_to: "Med «{name}» er svaret"
question_unchanged: Ingen av husreglene våre endrer dette svaret.
question_only_the_cards: En husregel kan endre hvilke kort som passer, men denne regelen gjelder likevel.
question_next: Neste spørsmål
question_all: Alle spørsmål
question_games: Spill
search_rules: regler hvordan spiller man # Typed with a game's name, it finds the rule book.
preview_image: En vifte av spillkort på et grønt bord.
preview_locale: nb_NO
