name: Stress
zones:
  draw: {you: trekkbunken din, other: "trekkbunken til {who}"}
  reserve: "reservebunke {number}"
labels: {draw: Trekkbunke, reserve: Reservebunke}
buttons: {call: Stress!}
switches:
  same_rank:
    name: Samme valør passer
    meaning: En sjuer kan legges på en sjuer.
  victory_call:
    name: Rop for å vinne
    meaning: Du må rope «Stress!» når det siste kortet ditt er borte.
refusals:
  not_started: Ikke ennå! Snu de to kortene i midten først.
  hand_full: Hånden din er full. Du kan ha høyst fem kort.
  draw_pile_empty: Trekkbunken din er tom. Spill videre med hånden.
  can_draw:
    you: Ikke ennå! Fyll først opp hånden fra trekkbunken.
    other: "Ikke ennå! {Who} må trekke først."
  no_call_needed: Du trenger ikke rope. Bare bli kvitt alle kortene.
  cards_left: {one: For tidlig! Du har 1 kort igjen., many: "For tidlig! Du har {count} kort igjen."}
events:
  drew:
    you: "Du trekker {cards}."
    other: "{who} trekker {cards}."
    unseen: "{who} trekker et kort."
  turned:
    start: "{cards} er snudd. Kjør!"
    stall: {one: "{cards} snus fra reservebunken.", many: "{cards} snus fra reservebunkene."}
  shuffled: Kortene under de to toppkortene stokkes til nye reservebunker.
  called: {you: Du roper «Stress!», other: "{who} roper «Stress!»"}
  blocked: Ingen kort i midten kan hjelpe. Det blir uavgjort.
