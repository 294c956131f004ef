# Lær, Øv, og hvor langt leseren har kommet.
course_bar: Veien din
course_step: "Steg {at} av {total}. Åpne kartet."
course_shuffling: Stokker kortene …
course_rules: Alle reglene
course_play: Spill et helt parti
course_learn: "Lær {game}"
course_practise: Øv deg
course_failed: Kortene kunne ikke lastes inn
course_failed_more: Er du på nett?
course_too_old: Denne nettleseren er for gammel til hele spill og øving. Leksjonene virker likevel.
read_aloud: Les høyt

learn_aim: Målet
learn_yours: Kortene dine
learn_gone: Alle er borte. Du vinner!
learn_start: Start
learn_new_to_cards: Har du ikke spilt kort før?
learn_cards: Bli kjent med kortene
learn_tap_a_card: Trykk på et kort.
learn_game: Ditt første spill
learn_game_heading: Ditt første spill. Ta den tiden du trenger!
learn_give_up: Vil du begynne dette spillet på nytt?
learn_unreadable: Det lagrede spillet ditt kunne ikke åpnes, så det begynner på nytt.
learn_skip: Hopp over spillet nå
learn_won: Du vant ditt første spill!
learn_played: Det var ditt første spill. Godt spilt!
learn_summary: Reglene i spillet
learn_met: Regler du har møtt
learn_not_met: Dette står igjen
learn_dealing: Nå skal du lære å dele ut, så du kan spille med ekte kort.
learn_more: Noen regler dukket ikke opp. De kommer nå.
learn_aside: Flere oppgaver, hvis du vil
learn_finish: I mål
learn_finished: "Nå kan du {game}!"
learn_finished_more: Øv med nye kort til reglene sitter, eller spill et helt parti.
learn_unfinished: Nesten i mål!
learn_unfinished_more: Du har noen steg igjen.
learn_stars: "Stjerne på {count} av {total} oppgaver"
learn_how_to_star: Løs en oppgave uten feil og uten hint, så får du en stjerne.
learn_usual_rules: Disse leksjonene følger de vanlige reglene. Øving og hele spill følger husreglene dine.

practice_title: "Øv på {game}"
practice_known: "Du kan {known} av {total} regler."
practice_all_known: Du kan alle reglene!
practice_round_over: Runden er ferdig!
practice_right: "{right} av {total} riktige på første forsøk."
practice_again: En runde til
practice_all_rules: Øv på alle reglene
practice_rule_known: denne kan du
practice_rule_part: "{count} av {total} trinn"
practice_fill: Hvert riktige svar fyller regelen sin litt.
practice_choose: Trykk på en regel for å øve bare på den.
practice_nothing: Her er det ikke noe å øve på
practice_nothing_more: Vi fant ingen oppgaver om dette med husreglene dine.
practice_unknown_rule: Det finnes ingen regel «{value}» å øve på, så denne runden har med alle.

go_on: Fortsett
go_on_welcome: Velkommen tilbake!
star: stjerne
star_won: Du får en stjerne!
clear_question: Hvor vil du slette haker, stjerner og øving?
clear_game: "Bare i {game}"
clear_all: I alle spillene
clear_nothing: Behold alt
