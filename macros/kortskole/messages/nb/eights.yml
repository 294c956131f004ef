name: Vri åtter
search_names: Crazy Eights, crazy 8, Vri åtter, vri åtte, vri 8, Olsen, Vändåtta, vendåtter, Mau Mau
aim: Legg etter tur, følg toppkortet, og bli først kvitt alle kortene!
buttons: {pass: Pass, wait: Vent}
facts:
  suit: "{value}"
  drawn: {one: 1 kort trukket, many: "{count} kort trukket"}
choose: {play: Hvilken farge vrir du til?}
choosing: {play: "{move} og vri til {choice}"}

switches:
  several:
    name: Flere på en gang
    with: Kort med samme valør kan legges sammen, unntatt åttere.
    without: Du legger ett kort om gangen.
  finish_on_eight:
    name: Gå ut på åtter
    with: Det siste kortet ditt kan være en åtter.
    without: Det siste kortet ditt kan ikke være en åtter.
  draw_limit:
    name: Grense for trekking
    with: {one: Du trekker høyst ett kort hver tur., many: "Du trekker høyst {value} kort hver tur."}
    without: Det er ingen grense for hvor mange kort du trekker hver tur.
    values: {"off": Ingen grense}
  free_draw:
    name: Fri trekking
    with: Du kan trekke selv om et kort passer, og si pass når du har trukket.
    without: Du trekker bare når ingen av kortene dine passer.

rules:
  setup: Alle får fem kort. Ett kort snus, og resten er trekkbunken.
  turns: Turen går med klokka. Den er over når du legger eller sier pass.
  own-cards: Legg bare kort fra din egen hånd.
  match: Legg et kort med samme farge eller samme valør som toppkortet.
  eight: En åtter kan legges på alt, og du velger fargen nestemann må legge.
  draw: Passer ingen kort? Trekk fra trekkbunken, ett kort om gangen.
  pass: Når ingenting passer og du ikke får trekke mer, sier du pass.
  reshuffle: Når trekkbunken er tom, blir kortene under toppkortet til en ny.
  several: Med denne husregelen kan kort med samme valør legges sammen.
  last-card: Noen spiller med at det ikke er lov å gå ut på en åtter.
  win: Den første som blir kvitt alle kortene, vinner.
  points: I en kamp teller du kortene du har igjen på hånden. Lavest sum vinner.

# Det som sies i stedet for en tekst, når en husregel gjør den usann.
under:
  several:
    rules: {several: "Kort med samme valør kan legges sammen, unntatt åttere."}
  finish_on_eight:off:
    rules: {last-card: Du kan ikke gå ut på en åtter.}
  draw_limit:1:
    rules: {draw: "Passer ingen kort? Trekk ett kort fra trekkbunken."}
    coach: {draw: {drew: "Når ingen kort passer, trekker du ett kort fra trekkbunken."}}
    under:
      free_draw:
        rules: {draw: "Du kan trekke ett kort fra trekkbunken, selv om et kort passer."}
  draw_limit:off:
    rules: {pass: "Når ingenting passer og det ikke er mer å trekke, sier du pass."}
    under:
      free_draw:
        rules: {pass: "Du kan si pass når du har trukket et kort, eller hvis det ikke er noe å trekke."}
  free_draw:
    rules:
      draw: Du kan trekke fra trekkbunken, ett kort om gangen, selv om et kort passer.
      pass: "Du kan si pass når du har trukket et kort, eller hvis det ikke er noe å trekke."

refusals:
  no_match: "{card} kan ikke legges på {top}. Følg fargen eller valøren."
  first_no_match: "Det første kortet må passe, og {card} kan ikke legges på {top}."
  not_the_suit: "{card} passer ikke. Det er vridd til {suit}."
  no_suit: "Velg en farge når du legger {card}."
  not_an_eight: "Du kan ikke vri med {card}. Det kan du bare med åttere."
  one_at_a_time: Legg ett kort om gangen.
  mixed_ranks: "{card} og {stray} kan ikke legges sammen. De har ulik valør."
  several_eights: Åttere legges én om gangen.
  barred: "Du kan ikke gå ut på {card}."
  draw_with_play: "Du trenger ikke trekke. Du kan legge {card}."
  drawn_enough: {one: Du har trukket kortet ditt. Du får ikke flere nå., many: "Du har trukket {count} kort. Du får ikke flere nå."}
  nothing_to_draw: Det er ingen kort igjen å trekke.
  pass_with_play: "Du kan ikke si pass, for {card} passer."
  draw_first: Du kan ikke si pass ennå. Trekk et kort først.
  draw_again: Du kan ikke si pass ennå. Trekk et kort til.

events:
  named: {you: "Du vrir til {suit}.", other: "{who} vrir til {suit}."}
  shuffled: Kortene under toppkortet stokkes til en ny trekkbunke.
  passed: {you: Du sier pass., other: "{who} sier pass."}
  blocked: Det er ingenting å trekke, og ingen kan legge. Det er uavgjort.

# The coach's sentences, by rule and event. Each holds both before and after the move.
coach:
  match: {played: "{card} passer på {top}, for de har samme farge eller samme valør."}
  eight:
    played: "En åtter kan legges på alt, og den som legger den, velger fargen nestemann må følge."
  draw: {drew: "Når ingen kort passer, trekker du fra trekkbunken, ett kort om gangen."}
  pass: {passed: "Når ingenting passer og du ikke får trekke mer, sier du pass."}
  reshuffle: {shuffled: "Når trekkbunken er tom, blir kortene under toppkortet til en ny."}
  several: {played: "{cards} har samme valør, så her kan de legges sammen."}
  win:
    won: {you: "Du ble først kvitt alle kortene, så du vinner!", other: "{who} ble først kvitt alle kortene og vinner."}

moves: {draw: trekke et kort, pass: si pass}
goals:
  named: Legg et kort som du kan vri med.
  played: {several: Bli kvitt mer enn ett kort i ett trekk.}
sequels:
  shuffled: Bunken stokkes til en ny trekkbunke
  no_shuffled: Bunken blir liggende
