questions:
  last:
    title: Vinner jeg med dette kortet?
    inputs: {card: {prompt: Trykk på det siste kortet du har på hånden.}}
  draw: {short: Kan jeg trekke?, title: Kan jeg trekke et kort?}
inputs:
  cards: {label: På hånden, prompt: Trykk på alle kortene dere har på hånden.}
  short:
    label: Kan trekke
    prompt: Har noen trekkbunke og under fem kort?
    options: {nobody: Ingen, someone: Noen}
  reserves:
    label: Reserve
    prompt: Er det kort i reservebunkene?
    options: {left: Kort igjen, gone: Tomme}
  draw:
    label: Trekkbunke
    prompt: Er det kort i trekkbunken din?
    options: {left: Kort igjen, gone: Tom}
  held: {label: På hånden, prompt: Hvor mange kort har du på hånden?}
answers: {shout: Bare hvis du roper!}
why:
  can_draw: Ingen står fast så lenge de kan trekke.
  all_gone: Kortet passer, og du har ingen flere.
  nothing_left: Du har ingen kort igjen.
then:
  can_draw: Fyll opp hånden først, og se etter en gang til.
  shuffled: Stokk først kortene under de to toppkortene til nye reservebunker.
  won: Du vinner runden!
  shout: Den første uten kort som roper «Stress!», vinner.
  draw_on: Kortet blir liggende. Trekk og spill videre.
  fill_hand: Trekk til du har fem, eller til bunken er tom.
  play_or_wait: Legg et kort hvis du kan. Ellers må du vente.
impossible:
  hands_are_full: Ti kort er to fulle hender, så ingen har færre enn fem.
