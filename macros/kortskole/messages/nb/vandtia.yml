name: Vändtia
zones:
  open: {you: de åpne kortene dine, other: "de åpne kortene til {who}"}
  hidden: {you: de hemmelige kortene dine, other: "de hemmelige kortene til {who}"}
  stock: trekkbunken
  pile: bunken
  burned: kortene som er vendt bort
labels: {open: Åpne kort, hidden: Hemmelige kort, stock: Trekkbunke, pile: Bunken, burned: Vendt bort}
statuses: {turn_stuck: {you: Din tur, other: Står fast}}
buttons: {ready: Klar, pickup: Ta bunken}
switches:
  sevens_reset:
    name: Sjuere nullstiller
    meaning: En sjuer kan legges på alt, og alt kan legges på en sjuer.
  start_from_three:
    name: Start fra tre
    meaning: Toere og tiere teller som høye når dere finner ut hvem som begynner.
  play_to_last:
    name: Spill til sistemann
    meaning: De andre spiller videre når noen har vunnet. Sistemann taper.
  two_plays_again:
    name: Ny tur etter en toer
    meaning: Etter en toer legger samme spiller en gang til.
  four_across_turns:
    name: Fire like over flere turer
    meaning: Fire like vender bort bunken selv om de kom ett og ett.
  finish_on_special:
    name: Gå ut på alle kort
    meaning: Det siste kortet ditt kan være en toer, en tier eller et ess.
  free_chance:
    name: Fri sjanse
    meaning: Du kan ta en sjanse selv om du har et kort som passer.
  free_pickup:
    name: Ta bunken når du vil
    meaning: Du kan ta bunken selv om du har et kort som passer.
  hidden_must_beat:
    name: Hemmelige kort må være høyere
    meaning: Et hemmelig kort med samme valør som toppkortet passer ikke.
refusals:
  play_has_begun: For sent! Ingen kan bytte når spillet er i gang.
  not_in_hand: "Du har ikke {card} på hånden."
  not_your_open_card: "{card} er ikke et av dine egne åpne kort."
  already_ready: Du er klar. Nå må du vente på de andre.
  not_begun: Spillet har ikke begynt. Alle må si «Klar» først.
  not_your_turn: "Det er ikke din tur. Vent på {who}."
  hand_first: "{card} må vente til hånden din er tom."
  mixed_ranks: "{card} og {stray} kan ikke legges sammen. De har ulik valør."
  too_low: "{card} kan ikke legges på {top}. Det er for lavt."
  under_ace: "{card} kan ikke legges på {top}. Esset er høyest."
  barred:
    one: "Du kan ikke gå ut på {card}."
    many: "Du kan ikke gå ut på disse, så du kan ikke legge alle."
  no_stock: Trekkbunken er tom, så du kan ikke ta en sjanse.
  chance_with_play: "Du trenger ingen sjanse. Du kan legge {card}."
  chance_first: Ta først en sjanse fra trekkbunken.
  pickup_with_play: "Du kan ikke ta bunken. Du kan legge {card}."
  hand_before_hidden: De hemmelige kortene må vente. Du har fortsatt kort på hånden.
  open_before_hidden: De hemmelige kortene må vente. Legg de åpne kortene først.
  no_such_hidden_card: Det ligger ikke noe hemmelig kort der.
  hidden_before_pile: Du kan ikke ta bunken. Snu et hemmelig kort i stedet.
events:
  swapped:
    you: "Du bytter {cards}."
    other: "{who} bytter {cards}."
  readied: {you: Du er klar., other: "{who} er klar."}
  began: {you: "Du har det laveste kortet, så du begynner.", other: "{who} har det laveste kortet og begynner."}
  played:
    you: "Du legger {cards}."
    other: "{who} legger {cards}."
    chance: Det passer!
    hidden-cards: Det passer!
  turned:
    chance: {you: "Du tar en sjanse: {cards}.", other: "{who} tar en sjanse: {cards}."}
    hidden-cards: {you: "Du snur {cards}.", other: "{who} snur {cards}."}
  burned:
    ten: Tieren vender bort bunken!
    four-of-a-kind: Fire like vender bort bunken!
  drew:
    you: "Du trekker {cards}."
    other: "{who} trekker {cards}."
    unseen: {one: "{who} trekker et kort.", many: "{who} trekker {count} kort."}
  picked_up:
    you: Du tar bunken.
    other: "{who} tar bunken."
    chance: {you: For lavt! Du tar bunken., other: "For lavt! {Who} tar bunken."}
    hidden-cards: {you: Det passer ikke. Du tar bunken., other: "Det passer ikke. {Who} tar bunken."}
    last-card:
      you: Du kan ikke gå ut på det kortet, så du tar bunken.
      other: "{who} kan ikke gå ut på det kortet og tar bunken."
  passed: {you: "Bunken er tom, så du står over.", other: "Bunken er tom, så {who} står over."}
  kept_turn: {you: Legg en gang til!, other: "{who} legger en gang til."}
  went_out: {you: Du er ute!, other: "{who} er ute."}
  lost: {you: "Du er sistemann og taper.", other: "{who} er sistemann og taper."}
  blocked: Ingen kan gå ut på kortene som er igjen. Spillet er slutt.
