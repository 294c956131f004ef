# Å lage en oppgave. Bare sidene som lager eller åpner en, henter disse tekstene.
# Et spills egen fil kan bytte ut eller legge til alle unntatt dem under `page`, i en del som heter `making`.
tasks:
  fits: Hvilke kort kan du legge nå? Velg alle.
  turn: "Tenk deg at du skal {move}. Hvem sin tur blir det?"
  goal: Finn veien til målet.
  example: Gå gjennom spillet steg for steg, og se hva som skjer.
  example_end: Det var det siste trekket.
proved:
  predict: "Oppgaven er i orden. Svaret: {answer}"
  play: Oppgaven er i orden. Den kan løses, og hintene fører helt fram.
  example: Eksempelet er i orden. Alle trekkene følger reglene.
aims:
  within: {one: "{aim} Du har ett trekk.", many: "{aim} Du har {count} trekk."}
  happens: "Få dette til å skje: «{news}»"
  cards: "Legg {cards}."
  plays: {one: Legg et kort som passer., many: "Legg kort {count} ganger."}
  together: "Legg {count} kort på én gang."
  empty: "Tøm {zone}."
  top: "Få {cards} øverst i {zone}."
  did:
    won: Vinn spillet.
    went_out: Bli kvitt alle kortene dine.
    drew: Spill slik at du får trekke et kort.
    passed: Spill slik at du får stå over.
    turned: Få snudd et nytt kort.
    shuffled: Få kortene stokket.
    burned: Vend bort bunken.
    picked_up: Ta opp bunken.
    kept_turn: Spill slik at du får legge en gang til.
    reversed: Snu spilleretningen.
    swapped: Bytt et kort.
    named: Spill slik at du får velge farge.
    shifted: Flytt et kort til en annen av bunkene dine.
    uncovered: Få fram et nytt kort.
    round_ended: Avslutt runden.
    claimed: Slå på en bunke.
  caused:
    skipped: Få en spiller til å miste turen sin.
    passed: Få en spiller til å stå over.
marks:
  seats: Antall spillere
  value: "{value}"
  none: Ingen
  with: Ja
  without: Nei
  turn: {name: Hvem sin tur, ways: {swap: Alle bytter kort}}
  suit: {name: Valgt farge}
  drawn: {name: Kort trukket denne turen}
  clockwise: {name: Spilleretning}
  started: {name: Spillet er i gang}
  ready: {name: Spillere som er klare}
  out: {name: Spillere som er ute}
  called: {name: Spilleren som har ropt}
  lone_pile: {name: Den eneste midtbunken}
# Etter feilens kode. De som gjelder et bord, kan bruke feilens fakta, {zone} og {who}.
faults:
  at_zone: "Slik kan ikke bordet se ut i dette spillet. Se på {zone}."
  other: Slik kan ikke bordet se ut i dette spillet. Prøv andre kort, eller se under «Mer om bordet».
  game_over: Spillet er allerede slutt ved dette bordet, så det er ingenting å spørre om.
  too_many_moves: En hånd har for mange kort til en oppgave. Flytt bort noen.
  hand_too_big: "Det er for mange kort i {zone}. Fem er det meste."
  row_too_long: "Det er for mange av {zone}. Tre er det meste."
  empty_centre: "Det må ligge et kort i {zone}."
  empty_pile: "Det må ligge et kort i {zone}."
  no_centre: Spillet er i gang, så det må ligge et kort i en midtbunke.
  centre_before_start: Spillet er ikke i gang, så midtbunkene må være tomme.
  no_layouts: Runden er slutt når en spiller har tømt de fem bunkene sine. Legg kort i dem.
  reserve_without_centre: "Det må ligge et kort i {zone}, siden spilleren der har en reservebunke."
  reserve_without_layout: "Det må ligge kort i {zone} før runden begynner."
  empty_lone_pile: Det må ligge et kort i den eneste midtbunken.
  nobody_has_cards: Ingen har kort. Gi en av spillerne et.
  two_without_cards: To spillere er uten kort, men spillet slutter med den første. Gi dem noen.
  suit_without_eight: "Farge velges bare med en åtter, og det øverste kortet er {top}."
  empty_hand_with_stock: "Det må være minst ett kort i {zone} så lenge det er kort i trekkbunken."
  empty_hand_in_swap: "Det må være minst ett kort i {zone} før spillet begynner."
  not_out: {you: Du har ingen kort. Gi deg selv et., other: "{Who} har ingen kort, men må ha minst ett."}
  out_with_cards: {you: Du er ute og kan ikke ha kort., other: "{Who} er ute og kan ikke ha kort."}
  no_turn: Det må være noens tur.
  turn_of_player_out: En spiller som er ute, kan ikke ha turen.
  turn_without_move: Spilleren som har turen, kan ikke gjøre noe. Gi turen til en annen.
  all_ready: Alle er klare, så det må være noens tur.
  ready_after_swap: Spillerne er klare bare før spillet begynner.
  called_without_rule: En spiller kan bare ha ropt når den husregelen er på.
  called_with_cards: En spiller som har ropt, kan ikke ha kort.
  unproved: Dette blir ikke en oppgave som kan løses. Gå tilbake, og endre bordet eller spørsmålet.
  unsolvable: Dette målet kan ikke nås fra dette bordet. Velg et annet, eller endre bordet.
  unsolved: Det tok for lang tid å lete etter en løsning. Velg et mål som krever færre trekk.
  hints_fail: Hintene finner ikke veien. Målet krever at man gjetter på et skjult kort, eller for mange trekk. Velg et annet.
  goal_not_met: Trekkene dine når ikke lenger dette målet. Spill løsningen på nytt.
  solved_at_once: Dette målet er nådd før eleven har gjort noe. Velg et annet.
  answer_is_hidden: Svaret kommer an på et kort med baksiden opp, så eleven kan bare gjette. Spør om et annet trekk.
  cannot_be_tried: Det trekket kan ikke vises på bordet. Prøv et annet.
  nothing_to_play: Her har eleven ingen kort å velge mellom.
  nobodys_turn: Etter det trekket er det ingen sin tur. Prøv et annet.
  illegal_move: Et av trekkene er ikke lov ved dette bordet. Gjør dem på nytt.
  too_large: Dette er mer enn en lenke kan romme. Velg et kortere utsnitt, eller skriv færre merknader.
  too_long: "Det er ikke plass til flere trekk enn {count}."
page:
  choose_game: Hvilket spill gjelder oppgaven?
  drafts: Utkast
  made: Oppgavene dine
  untitled: Uten tekst ennå
  remove: Fjern
  removed: Fjernet.
  bring_back: Hent tilbake
  kept_here: De ligger bare i denne nettleseren. Lenken inneholder hele oppgaven, så ta vare på den.
  not_kept: Denne nettleseren lagrer ikke utkast, så gjør oppgaven ferdig før du lukker fanen.
  gone: Det utkastet ligger ikke i denne nettleseren.
  unreadable: Det utkastet kan ikke leses.
  failed: Noe gikk galt. Prøv igjen.
  next: Neste
  back: Tilbake
  step: "Trinn {number} av {count}"
  lay: Trykk på en plass, og så på kortene som skal dit
  lay_help: Kortene med baksiden opp deles ut for deg.
  place: Plass
  deck: Kort å legge der
  suit: Farge
  chosen: Valgt
  take_out: "Ta bort {card}"
  lies_in: "{card}, ligger i: {place}"
  count: "{count} kort"
  fewer: Ett kort mindre
  more: Ett kort til
  about_table: Mer om bordet
  house_rules: Husregler
  deal_anew: Del ut resten på nytt
  change_table: Endre bordet
  ask: Hva vil du spørre om?
  ask_fits: Hvilke kort passer?
  ask_fits_about: Eleven velger alle som kan legges.
  ask_allowed: Er dette lov?
  ask_allowed_about: Du gjør et trekk, riktig eller galt.
  ask_turn: Hvem sin tur blir det?
  ask_turn_about: Du gjør et trekk, og eleven sier hvem som er neste.
  ask_goal: Nå et mål
  ask_goal_about: Du spiller løsningen og velger målet.
  ask_example: Et eksempel
  ask_example_about: Et spill å bla gjennom, med dine merknader.
  play_allowed: Gjør trekket du vil spørre om
  play_turn: Gjør trekket som kommer først
  play_goal: Spill løsningen
  play_example: Spill det du vil vise
  let_play: La de andre spille
  pick_goal: "Velg målet, eller spill videre:"
  proving: Sjekker oppgaven …
  story: Velg utsnitt, og skriv merknader
  story_step: Steg i spillet
  story_stretch: "Eksempelet har steg {first} til {last} av {count}."
  story_outside: Dette steget er ikke med i eksempelet.
  story_opening: Eksempelet begynner ved dette bordet.
  too_large: Dette er mer enn en lenke kan romme. Velg et kortere utsnitt, eller skriv færre merknader.
  story_first: Begynn her
  story_last: Slutt her
  story_note: "Merknad til steg {step}"
  story_anew: Spill et annet spill fra bordet
  words: Skriv oppgaven
  task: Oppgaven
  solved: Lærdommen, som vises når den er løst
  teaches: Regelen den øver på
  too_long_for_phone: Dette kan bli for langt på en telefon.
  try: Prøv den som elev
  stop_trying: Tilbake til utkastet
  finish: Lag lenken
  done: Oppgaven er klar
  link: Lenken
  assign: Legg den i et oppdrag
  projector: Vis på storskjerm
  worksheet: Skriv ut som oppgaveark
  worksheet_of_all: "Skriv ut {count} oppgaver i {game} som ett oppgaveark"
  edit: Endre
  another: Lag en ny
  long_link: Lenken er lang, så koden er vanskelig å skanne. Send heller lenken.
  for_authors: Dette er for deg som driver et nettsted som dette.
  download: Last ned som leksjonsfil
  file_how: >-
    Lagre filen som tutorials/{game}/{id}.yml. Sett inn {call} i avsnittet #{anchor} i docs/<språk>/{page},
    for hvert språk. Alle språkene har fått samme tekst, så oversett den. Kjør så kortskole check.
