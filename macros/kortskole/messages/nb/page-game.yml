# The page for a whole game.
game_opponent: Hvem spiller du mot?
game_opponent_computer: Maskinen
game_opponent_friend: En venn på samme nettbrett
game_pace: Hvor fort skal det gå?
game_pace_wait: Vent på meg
game_pace_slow: Rolig
game_pace_steady: Passe
game_pace_quick: Raskt
game_seats: Hvor mange spillere, med deg?
game_strength: Hvor flink er maskinen?
game_strength_gentle: Snill
game_strength_sharp: Flink
game_coach: Vis meg reglene underveis
game_refill: Trekk kort for meg
game_match: Spill en kamp med poeng
game_target: Poeng for å vinne
game_target_lowest: Spill til noen har
game_seed: Spill nummer
game_seed_any: Tilfeldig
game_start: Del ut kortene
game_go_on: Tilbake til spillet

game_table: Kortbordet
game_begin: Trykk på et av kortene dine, og så der det skal.
game_deal: "Spill nummer {seed}"
game_paused: Pause
game_resume: Spill videre
game_new: Nytt spill
game_again: Spill igjen
game_next_round: Neste runde
game_review: Se spillet steg for steg
game_back: Tilbake til bordet
game_save: Lagre som fil
game_share: Del disse kortene
game_log: Dette har skjedd
game_two_people: Dra kortene til en bunke. Eller trykk på et kort, og så på din halvdel av bunken.
game_two_open: Dere deler skjerm, så dere ser kortene til hverandre.
game_two_ends: Legg nettbrettet mellom dere. Spiller 1 sitter nederst og spiller 2 øverst.

game_linked: "Lenken gir deg spill nummer {seed}. Alle som åpner den, får de samme kortene."
game_ignored: "«{query}» i lenken kunne ikke brukes, så vi hoppet over det."
game_unreadable: Det lagrede spillet ditt kunne ikke åpnes. Det blir liggende til du deler ut på nytt.
game_not_kept: Denne nettleseren lagrer ikke spillet, så ikke last inn siden på nytt.
game_other_rules: Det lagrede spillet ditt har andre husregler enn denne lenken.
game_fetching: Henter spillet ditt …
game_failed: Noe gikk galt. Prøv en gang til.
game_replace: Du har et spill som ikke er ferdig. Vil du avslutte det?
game_replace_yes: Avslutt det, og del ut
game_elsewhere: Spillet har fortsatt i en annen fane. Henter det …
game_caught_up: Spillet har fortsatt i en annen fane. Slik ligger kortene nå.
game_dealt_elsewhere: Et annet spill er startet i en annen fane. Bare ett kan lagres.
game_dealt_go: Gå til det andre spillet
game_dealt_stay: Avslutt det, og behold dette

# When something can't be saved. {what} is one of the last three.
unsaved_full: "Nettleseren har ikke plass til å lagre {what}, så la siden stå åpen."
unsaved_damaged: "Det som var lagret, er ødelagt, så vi får ikke lagret {what}."
unsaved_newer: "Det som er lagret, er fra en nyere utgave av siden, så vi får ikke lagret {what}."
unsaved_afresh: Begynn forfra
unsaved_game: spillet ditt
unsaved_progress: framgangen din
unsaved_rules: husreglene dine
