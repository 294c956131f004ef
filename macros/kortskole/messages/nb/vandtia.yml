name: Vändtia
other_name: Idiot
# Søket finner spillet på disse, og viser dem aldri.
search_names: Vend 10, vendtia, vändtian, vendtier, vendetia, snu tia, idiot, idioten, palace, karma, shed, shithead, skitgubbe, skitten gammel mann, dirty old man
aim: Legg kort etter tur og bli kvitt alle kortene dine før de andre!
zones:
  open: {you: de åpne kortene dine, other: "de åpne kortene til {who}"}
  hidden: {you: de hemmelige kortene dine, other: "de hemmelige kortene til {who}"}
  burned: kortene som er vendt bort
labels: {open: Åpne kort, hidden: Hemmelige kort, burned: Vendt bort}
statuses: {turn_stuck: {you: Din tur, other: Står fast}}
facts: {counts: "{value} gjelder"}
buttons: {ready: Klar, pickup: Ta bunken, wait: Vent}
switches:
  sevens_reset:
    name: Sjuere nullstiller
    with: En sjuer kan legges på alt, og alt kan legges på en sjuer.
    without: En sjuer nullstiller ikke bunken.
  start_from_three:
    name: Start fra tre
    with: Toere og tiere teller som høye når dere finner ut hvem som begynner.
    without: Toeren er lavest når dere finner ut hvem som begynner.
  play_to_last:
    name: Spill til sistemann
    with: De andre spiller videre når noen har vunnet. Sistemann taper.
    without: Spillet er slutt så snart noen har vunnet.
  two_plays_again:
    name: Ny tur etter en toer
    with: Etter en toer legger samme spiller en gang til.
    without: Etter en toer er det neste spillers tur.
  four_across_turns:
    name: Fire like over flere turer
    with: Fire like vender bort bunken selv om de ble lagt ett og ett.
    without: Fire like vender bare bort bunken når de legges samtidig.
  finish_on_special:
    name: Gå ut på hvilket som helst kort
    with: Det siste kortet ditt kan være hva som helst, også en toer, en tier eller et ess.
    without: Det siste kortet ditt kan ikke være et ess eller et kort som passer på alt, som toer og tier.
  free_chance:
    name: Fri sjanse
    with: Du kan ta en sjanse selv om du har et kort som passer.
    without: Du tar bare en sjanse når ingen av kortene dine passer.
  free_pickup:
    name: Ta bunken når du vil
    with: Du kan ta bunken selv om du har et kort som passer.
    without: Du tar bare bunken når du må.
  hidden_must_beat:
    name: Hemmelige kort må være høyere
    with: Et hemmelig kort med samme valør som toppkortet passer ikke.
    without: Et hemmelig kort med samme valør som toppkortet passer.
  no_chance:
    name: Uten sjanse
    with: Ingen tar en sjanse. Har du ikke et kort som passer, tar du bunken.
    without: Har du ikke et kort som passer, tar du en sjanse fra trekkbunken.
  jokers:
    name: Jokere
    with: Hver kortstokk har to jokere. De kan legges på alt, og er gjennomsiktige.
    without: Dere spiller uten jokere.
  lower:
    name: Legg lavere
    with: "Etter {card} må neste kort være likt eller lavere."
    without: Ingen kort tvinger neste spiller til å legge lavere.
  see_through:
    name: Gjennomsiktig kort
    with: "Du kan legge {card} på alt. Kortet under gjelder fortsatt."
    without: Ingen valør er gjennomsiktig.
  skip:
    name: Stå over
    with: "Når du legger {card}, må neste spiller stå over."
    without: Ingen kort hopper over en spiller.
  reverse:
    name: Snu retningen
    with: "Når du legger {card}, snur spilleretningen."
    without: Spillet går alltid med klokka.
rules:
  setup: Du får tre hemmelige kort, tre åpne kort og tre på hånden.
  swap: Før spillet begynner, kan du bytte håndkort og åpne kort. Så sier du «Klar».
  start: Den som har det laveste kortet på hånden, begynner.
  turns: Dere spiller etter tur, med klokka.
  own-cards: Legg bare dine egne kort.
  equal-or-higher: Legg et kort som er like høyt som toppkortet, eller høyere.
  ace: Esset er høyest. Bare ess, toer eller tier kan legges på det.
  several: Kort med samme valør kan legges sammen.
  refill: Når du har lagt, trekker du til du har tre kort.
  chance: "Ingen kort som passer? Ta en sjanse: snu det øverste kortet i trekkbunken."
  pick-up: Ingen kort som passer, og tom trekkbunke? Ta bunken.
  two: En toer kan legges på alt, og alt kan legges på en toer.
  ten: En tier kan legges på alt og vender bort bunken. Du får legge en gang til.
  four-of-a-kind: Fire like på toppen vender bort bunken. Du får legge en gang til.
  seven: Med denne husregelen kan en sjuer legges på alt, og alt på en sjuer.
  lower: Med denne husregelen må én valør følges av likt eller lavere.
  see-through: Med denne husregelen kan én valør legges på alt, og kortet under gjelder fortsatt.
  skip: Med denne husregelen gjør én valør at neste spiller må stå over.
  reverse: Med denne husregelen snur én valør spilleretningen.
  joker: Med denne husregelen kan en joker legges på alt, og kortet under gjelder fortsatt.
  open-cards: Når trekkbunken og hånden er tomme, legger du de åpne kortene.
  hidden-cards: Til slutt kommer de hemmelige kortene. Snu ett uten å kikke.
  last-card: Du kan ikke gå ut på en toer, en tier eller et ess.
  blocked: Hvis ingen kan gå ut på kortene som er igjen, er spillet slutt.
  win: Den første som ikke har kort igjen, vinner.
# Det som sies i stedet for en tekst, når en husregel gjør den usann.
under:
  start_from_three:
    rules: {start: "Den som har det laveste kortet på hånden, begynner. Toere og tiere teller som høye."}
    events:
      began:
        you: Du har det laveste kortet fra tre og opp, så du begynner.
        other: "{who} har det laveste kortet fra tre og opp og begynner."
    coach:
      start:
        began:
          you: Toere og tiere teller som høye. Du har det laveste håndkortet, så du begynner.
          other: "Toere og tiere teller som høye. {Who} har det laveste håndkortet og begynner."
  play_to_last:
    rules: {win: "Den første som ikke har kort igjen, vinner. De andre spiller videre, og sistemann taper."}
  four_across_turns:off:
    rules: {four-of-a-kind: Fire like lagt samtidig vender bort bunken. Du får legge en gang til.}
    coach: {four-of-a-kind: {burned: "Fire like lagt samtidig vender bort bunken, akkurat som en tier."}}
  finish_on_special:
    rules:
      last-card: Du kan gå ut på hvilket som helst kort.
      blocked: Du kan gå ut på hvilket som helst kort, så spillet låser seg aldri.
  no_chance:
    rules:
      chance: Ingen tar en sjanse. Har du ikke et kort som passer, tar du bunken.
      pick-up: Ingen kort som passer? Ta bunken.
    switches:
      free_chance:
        with: «Fri sjanse» betyr ingenting så lenge dere spiller uten sjanse.
        without: Ingen tar en sjanse, for dere spiller uten.
    coach: {pick-up: {picked_up: "Når ingen kort passer, må du ta bunken."}}
    under:
      free_pickup:
        rules: {pick-up: "Du kan ta bunken i stedet for å legge. Passer ingen kort, må du ta den."}
  free_chance:
    rules: {chance: "Du kan ta en sjanse selv om et kort passer: snu det øverste kortet i trekkbunken."}
    under:
      free_pickup:
        rules: {chance: "Du kan ta en sjanse eller ta bunken, selv om et kort passer."}
  free_pickup:
    rules:
      chance: "Ingen kort som passer? Ta en sjanse fra trekkbunken, eller ta bunken."
      pick-up: Du kan ta bunken i stedet for å legge eller ta en sjanse.
  hidden_must_beat:
    rules: {hidden-cards: "Til slutt kommer de hemmelige kortene. Snu ett uten å kikke. Samme valør holder ikke."}
  jokers:
    rules:
      ace: "Esset er høyest. Bare {on_an_ace} kan legges på det."
      last-card: "Du kan ikke gå ut på {barred}."
      joker: En joker kan legges på alt, og kortet under gjelder fortsatt.
    switches:
      see_through: {without: Bare jokerne er gjennomsiktige.}
      hidden_must_beat:
        with: Et hemmelig kort med samme valør som kortet som gjelder, passer ikke.
        without: Et hemmelig kort med samme valør som kortet som gjelder, passer.
    coach:
      last-card: {picked_up: "Ingen går ut på {barred}.", passed: "Ingen går ut på {barred}."}
  sevens_reset:
    rules:
      ace: "Esset er høyest. Bare {on_an_ace} kan legges på det."
      last-card: "Du kan ikke gå ut på {barred}."
      seven: "En sjuer kan legges på alt, og alt kan legges på en sjuer."
    coach: {last-card: {picked_up: "Ingen går ut på {barred}.", passed: "Ingen går ut på {barred}."}}
  lower:
    rules: {lower: "Etter {lower} må neste kort være likt eller lavere."}
    events:
      picked_up:
        chance: {you: Det passer ikke. Du tar bunken., other: "Det passer ikke. {Who} tar bunken."}
    coach:
      equal-or-higher: {played: "{card} passer på {top}, for det er like høyt eller høyere."}
      lower: {played: "{card} passer, for etter {lower} må neste kort være likt eller lavere."}
  see_through:
    rules:
      ace: "Esset er høyest. Bare {on_an_ace} kan legges på det."
      last-card: "Du kan ikke gå ut på {barred}."
      see-through: "Du kan legge {see_through} på alt. Kortet under gjelder fortsatt."
    switches:
      hidden_must_beat:
        with: Et hemmelig kort med samme valør som kortet som gjelder, passer ikke.
        without: Et hemmelig kort med samme valør som kortet som gjelder, passer.
    coach: {last-card: {picked_up: "Ingen går ut på {barred}.", passed: "Ingen går ut på {barred}."}}
  skip:
    rules: {skip: "Når du legger {skip}, må neste spiller stå over."}
    coach:
      skip: {skipped: {you: "Du må stå over, slik nestemann må etter {skip}.", other: "{Who} må stå over, slik nestemann må etter {skip}."}}
  reverse:
    rules:
      turns: "Dere spiller etter tur. Det starter med klokka, og {reverse} snur retningen."
      reverse: "Når du legger {reverse}, snur spilleretningen."
refusals:
  too_high: "{card} er for høyt for {top}. Legg likt eller lavere."
  shows_through: "{card} er for lavt. {top} synes gjennom og gjelder fortsatt."
  no_chance: Med disse husreglene kan ingen ta en sjanse.
  play_has_begun: For sent! Ingen kan bytte når spillet er i gang.
  not_in_hand: "Du har ikke {card} på hånden."
  not_your_open_card: "{card} er ikke et av dine egne åpne kort."
  already_ready: Du er klar. Nå må du vente på de andre.
  not_begun: Spillet har ikke begynt. Alle må si «Klar» først.
  hand_first: "{card} må vente til hånden din er tom."
  mixed_ranks: "{card} og {stray} kan ikke legges sammen. De har ulik valør."
  too_low: "{card} kan ikke legges på {top}. Det er for lavt."
  under_ace: "{card} kan ikke legges på {top}. Esset er høyest."
  barred:
    one: "Du kan ikke gå ut på {card}."
    many: "Du kan ikke gå ut på {card}, heller ikke sammen med like kort."
  no_stock: Trekkbunken er tom, så du kan ikke ta en sjanse.
  chance_with_play: "Du trenger ikke ta en sjanse. Du kan legge {card}."
  chance_first: Du må ta en sjanse fra trekkbunken først.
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
    chance: Det passer!
    hidden-cards: Det passer!
  turned:
    chance: {you: "Du tar en sjanse: {cards}.", other: "{who} tar en sjanse: {cards}."}
    hidden-cards: {you: "Du snur {cards}.", other: "{who} snur {cards}."}
  burned:
    ten: Tieren vender bort bunken!
    four-of-a-kind: Fire like vender bort bunken!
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
  skipped: {you: Du må stå over., other: "{who} må stå over."}
  reversed: Spilleretningen snur!
  went_out: {you: Du har gått ut!, other: "{who} har gått ut."}
  lost: {you: "Du er sistemann og taper.", other: "{who} er sistemann og taper."}
  blocked: Ingen kan gå ut på kortene som er igjen. Spillet er slutt.
# The coach's sentences, by rule and event. Each holds both before and after the move.
coach:
  swap:
    swapped: "Før dere begynner, kan du bytte {cards}, så du sparer de beste kortene til slutt."
    readied: Når du er fornøyd med kortene dine, trykker du på «Klar».
  start: {began: {you: "Du har det laveste kortet på hånden, så du begynner.", other: "{who} har det laveste kortet på hånden og begynner."}}
  equal-or-higher:
    played: "{card} passer på {top}, for like høyt eller høyere passer alltid."
    played_first: "Når bunken er tom, passer alle kort, også {card}."
  ace: {played: "{card} er et ess, det høyeste kortet av alle."}
  several: {played: "{cards} er like, så de kan legges sammen."}
  refill: {drew: "Når du har lagt, trekker du fra trekkbunken til du har tre kort."}
  chance: {turned: "Når ingen kort passer, tar du en sjanse: snu et kort fra trekkbunken."}
  pick-up: {picked_up: "Når ingen kort passer og trekkbunken er tom, må du ta bunken."}
  two:
    played: "{card} er en toer: den kan legges på alt, og alt kan legges på den."
    kept_turn: En toer kan legges på alt, og den som legger den, får legge en gang til.
  ten:
    played: "Tiere som {card} passer på alt og vender bort bunken, og du får legge en gang til."
    burned: "En tier passer på alt og vender bort bunken: de kortene er ute av spillet."
  four-of-a-kind: {burned: "Fire like på toppen vender bort bunken, akkurat som en tier."}
  seven: {played: "Her kan en sjuer legges på alt, og alt kan legges på en sjuer."}
  open-cards: {played: "Når trekkbunken og hånden er tomme, legger du åpne kort, som {card}."}
  hidden-cards: {turned: "Til slutt kommer de hemmelige kortene: snu ett, og håp at det passer."}
  last-card:
    picked_up: "Ingen kan gå ut på et spesialkort, som en toer, en tier eller et ess."
    passed: "Ingen kan gå ut på et spesialkort, som en toer, en tier eller et ess."
  win:
    won: {you: "Du ble kvitt alle kortene først, så du vinner!", other: "{who} ble kvitt alle kortene først og vinner."}
carries: {swap: "bytte {cards} med {onto}"}
moves: {chance: ta en sjanse, pickup: ta bunken, blind: snu et hemmelig kort, ready: si «Klar»}
goals:
  burned: Legg slik at bunken vendes bort.
  kept_turn: Legg slik at du får legge en gang til.
  reversed: Legg slik at spilleretningen snur.
  played: {several: Bli kvitt flere kort på én gang.}
sequels:
  burned: Bunken vendes bort
  no_burned: Bunken blir liggende
  kept_turn: {you: Du får legge en gang til}
  no_kept_turn: Turen går videre
  skipped: {you: Du må stå over, other: "{who} må stå over"}
  no_skipped: Ingen må stå over
  reversed: Spilleretningen snur
  no_reversed: Retningen er som før
  began: {you: Du begynner, other: "{who} begynner"}
  who_began: Begge er klare og viser kortene på hånden. Hvem begynner?
# Til «Hvordan spiller dere?»: kjente varianter, og valørene som alltid er spesielle.
ways:
  idiot:
    name: Idiot
    differs: Ta en sjanse eller bunken når du vil, gå ut på hvilket som helst kort, og spill til sistemann.
    book: Den norske varianten, slik Kortspillguiden (kortspillguiden.online) har den.
  palace:
    name: Palace
    differs: Legg lavere etter en sjuer, treere er gjennomsiktige, og ingen tar en sjanse.
    book: Den engelske varianten, etter reglene til Mark ffrench på itch.io.
  cards: {two: Nullstiller, ten: Vender bort bunken, ace: Høyest, joker: Gjennomsiktig}
