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

game_linked: "Lenken gir deg spill nummer {seed}. Alle som åpner den, får de samme kortene."
game_ignored: "«{query}» i lenken kunne ikke brukes, så vi hoppet over det."
game_unreadable: Det lagrede spillet ditt kunne ikke åpnes. Det blir liggende til du deler ut på nytt.
game_not_kept: Denne nettleseren lagrer ikke spillet, så ikke last inn siden på nytt.
