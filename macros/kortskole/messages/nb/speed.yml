name: Stress
search_names: Speed
aim: Bli kvitt alle kortene dine før den andre, så vinner du!
zones:
  draw: {you: trekkbunken din, other: "trekkbunken til {who}"}
  reserve: "reservebunke {number}"
labels: {draw: Trekkbunke, reserve: Reservebunke}
buttons: {call: Stress!}
switches:
  same_rank:
    name: Samme valør passer
    with: Et kort kan legges på et annet med samme valør.
    without: Et kort kan ikke legges på et annet med samme valør.
  victory_call:
    name: Rop for å vinne
    with: Du må rope «Stress!» når det siste kortet ditt er borte.
    without: Du vinner så snart det siste kortet er borte. Du trenger ikke rope.
rules:
  setup: Hver spiller får 5 kort på hånden og 15 i trekkbunken. I midten ligger 5, 1, 1, 5.
  start: Snu de to enkeltkortene for å starte.
  no-turns: Ingen venter på tur. Legg på en av bunkene så fort du kan.
  own-cards: Legg fra din egen hånd, ett kort om gangen.
  one-rank: Et kort passer hvis det er ett hakk høyere eller lavere enn toppkortet.
  ace: Esset er nabo til både kongen og toeren.
  same-rank: Samme valør passer bare hvis dere har avtalt det.
  refill: Har du færre enn fem kort på hånden, kan du trekke.
  stall: Står du fast? Vent. Når begge står fast, snur dere fra reservebunkene.
  reshuffle: Står begge fast uten reservebunker? Da stokkes de brukte kortene til nye.
  blocked: Hvis ingen kort i midten kan hjelpe, blir det uavgjort.
  win: Du vinner når både hånden og trekkbunken er tomme.
  points: Hvert kort den andre har igjen, gir vinneren ett poeng.
  call: Med denne husregelen roper du «Stress!» når det siste kortet er borte.
# Det som sies i stedet for en tekst, når en husregel gjør den usann.
under:
  same_rank:
    rules:
      one-rank: Et kort passer hvis det er likt toppkortet, eller ett hakk høyere eller lavere.
      same-rank: Samme valør passer også.
  victory_call:
    aim: Bli kvitt alle kortene dine og rop «Stress!», så vinner du!
    rules:
      win: Du vinner hvis du roper «Stress!» først, når både hånden og trekkbunken er tomme.
      call: Rop «Stress!» når det siste kortet ditt er borte.
    coach:
      win:
        won:
          you: Kortene dine er borte og du har ropt, så du vinner!
          other: "{who} er kvitt kortene og har ropt, og vinner."
refusals:
  not_started: Ikke ennå! Snu de to kortene i midten først.
  hand_full: Hånden din er full. Du kan ikke ha mer enn fem kort.
  draw_pile_empty: Trekkbunken din er tom. Spill videre med kortene du har på hånden.
  can_draw:
    you: Ikke ennå! Du må fylle opp hånden fra trekkbunken først.
    other: "Ikke ennå! {Who} må trekke først."
  no_call_needed: Du trenger ikke rope. Det holder å bli kvitt alle kortene.
  cards_left: {one: For tidlig! Du har 1 kort igjen., many: "For tidlig! Du har {count} kort igjen."}
events:
  played: {you: "Du legger {cards} på {top}.", other: "{who} legger {cards} på {top}."}
  turned:
    start: "{cards} er snudd. Kjør!"
    stall: {one: "{cards} snus fra reservebunken.", many: "{cards} snus fra reservebunkene."}
  shuffled: Kortene under de to toppkortene stokkes til nye reservebunker.
  called: {you: Du roper «Stress!», other: "{who} roper «Stress!»"}
  blocked: Ingen kort i midten kan hjelpe. Det blir uavgjort.
instead: {flip: "Begge står fast, så dere snur fra reservebunkene. {do}"}
# The coach's sentences, by rule and event. Each holds both before and after the move.
coach:
  start: {turned: Spillet starter når de to kortene i midten snus. Trykk på ett av dem!}
  no-turns: Ingen venter på tur, så du kan legge så snart et kort passer.
  one-rank: {played: "{card} er ett hakk fra {top}, så det passer der."}
  ace: {played: "Esset er nabo til både konge og toer, så {card} passer på {top}."}
  refill: {drew: "Med færre enn fem kort på hånden trekker du fra trekkbunken din."}
  stall: {turned: "Når begge står fast, snur dere nye kort fra reservebunkene på sidene."}
  reshuffle: {shuffled: "Begge står fast uten reservebunker, så de brukte kortene stokkes til nye."}
  win:
    won:
      you: Både hånden og trekkbunken er tomme, så du vinner!
      other: "{who} har tømt både hånden og trekkbunken og vinner."
moves: {draw: trekke et kort, flip: snu nye kort i midten, call: rope «Stress!»}
