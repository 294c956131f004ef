questions:
  last:
    inputs: {cards: {label: Alt jeg har, prompt: "Trykk på det eller de siste kortene dine."}}
  chance: {short: Ta en sjanse?, title: Kan jeg ta en sjanse?}
  burn:
    short: Vendes bunken?
    title: Vender dette bort bunken?
    inputs: {cards: {label: Legges, prompt: Trykk på hvert kort som legges.}}
  hidden:
    short: Hemmelig kort?
    title: Passer det hemmelige kortet?
    inputs: {card: {prompt: Trykk på det hemmelige kortet du snudde.}}
  begins:
    inputs: {cards: {label: "Spiller 1, 2, 3 …", prompt: "Trykk på laveste håndkort hos hver, med klokka."}}
    house:
      with: "Blant disse kortene, med husregelen «{name}»: {outcome}"
      without: "Blant disse kortene, uten husregelen «{name}»: {outcome}"
  next:
    inputs: {cards: {label: Ble lagt, prompt: Trykk på hvert kort som ble lagt.}}
inputs:
  cards: {label: Mine kort, prompt: "Trykk på håndkortene, eller de åpne om hånden er tom."}
  decks:
    label: Stokker
    prompt: Hvor mange kortstokker spiller dere med?
  lies:
    label: Kortet er
    prompt: Hvor er det siste kortet ditt?
    options: {seen: Synlig for meg, hidden: Hemmelig}
  left:
    label: Igjen
    prompt: Hva er igjen å spille med?
    options: {stock: Trekkbunke, table: Bare hånd og bord, nothing: Bare mine siste kort}
  stock:
    label: Trekkbunke
    prompt: Er det kort i trekkbunken?
    options: {left: Kort igjen, gone: Tom}
  lying: {label: Like øverst, prompt: Hvor mange like ligger samlet på toppen?}
  beneath: {label: Under, prompt: Trykk på det første kortet under som ikke er gjennomsiktig.}
  deep: {label: Antall, prompt: Hvor mange slike ligger samlet under?}
  players:
    label: Spillere
    prompt: Hvor mange spillere er fortsatt med?
    options: {"6": 6 eller flere}
  did:
    label: Siste trekk
    prompt: Hva gjorde spilleren nettopp?
    options: {play: La kort, fourth: La det fjerde like kortet, pile: Tok bunken}
answers:
  same: Samme spiller.
  next: Neste spiller.
  heart: Den som har hjerter.
  other_way: Neste spiller den andre veien.
  after_skip: {one: Spilleren etter nestemann., many: "Spilleren etter de {count} neste."}
refusals:
  too_low: "{card} er lavere enn {top}, og passer ikke."
  under_ace: "{card} kan ikke legges på {top}. Esset er høyest."
  too_high: "Etter {top} må neste kort være likt eller lavere."
  shows_through: "{card} passer ikke, for {top} synes gjennom og er høyere."
why:
  on_anything: "{card} kan legges på alt."
  takes_anything: "Alt kan legges på {top}."
  empty_pile: Alt kan legges når bunken er tom.
  equal: Et kort med samme valør passer.
  higher: "{card} er høyere enn {top}."
  lower: "{card} er lavere enn {top}, og hos dere kan kortet ikke være høyere."
  see_through: "{card} kan legges på alt, og {top} gjelder fortsatt."
  nothing_counts: "Det ligger bare gjennomsiktige kort i bunken, så alt passer."
  skips: "Hos dere hopper {card} over én spiller."
  reversed: "Hos dere snur {card} spilleretningen."
  only_jokers: "Jokere har ingen farge, så den første spilleren begynner."
  goes_out: "Det passer, og du kan gå ut på {card}."
  nothing_fits: Ingen av disse kortene passer, og det er kort i trekkbunken.
  take:
    pick-up: Ingen av disse kortene passer, og trekkbunken er tom.
    last-card: Du kan ikke gå ut på det ene kortet du har igjen.
  run:
    one: Det passer, men bare en tier eller fire like vender bort bunken.
    many: "Det passer, men det blir bare {count} like. Det må være fire."
  at_once: Det passer, men hos dere må det en tier til, eller fire like lagt samtidig.
  again:
    two: Etter en toer legger du en gang til.
    ten: Den som vender bort bunken med en tier, legger en gang til.
    four-of-a-kind: Den som fullfører fire like, vender bort bunken og legger en gang til.
    skip: Alle de andre må stå over.
  pile_ends_turn: Når du tar bunken, er turen din over.
  turn_ends: Da er turen over.
  lowest: "{who} har det laveste kortet: {card}."
  tie: "Spiller {numbers} står likt, og da er hjerter lavest."
then:
  burned: Bunken vendes bort.
  put_away: Legg bort hele bunken.
  picked_up: Du tar bunken.
  with_the_card: Du tar kortet og hele bunken.
  passed: Bunken er tom, så du står over.
  again: Du legger en gang til.
  next: Så er det neste spillers tur.
  skipped: {one: Neste spiller må stå over., many: Én spiller må stå over for hvert kort.}
  reversed: Spilleretningen snur.
  until_turned: Dere spiller den veien til noen snur igjen.
  lower: Neste kort må være likt eller lavere.
  pile_stays: Den som får turen, legger på bunken slik den ligger.
  won: Er du først ute, vinner du!
  over: Spillet er slutt.
  play_on: De andre spiller videre til én er igjen.
  play: Legg et kort som passer.
  chance: Snu det øverste kortet i trekkbunken. Passer det ikke, tar du det og bunken.
  any_card: Spilleren kan legge hvilket kort som helst.
  clockwise: Turen går med klokka.
  lead: Den som begynner, kan legge hvilket kort som helst.
  no_heart: "Hvis ingen av dem er hjerter, begynner {who}."
  play_alone: "Legg {card} alene."
  pickup: Du må ta bunken.
  not_as_last: "Men du kan ikke gå ut på {card}."
impossible:
  ten: En tier vender bort bunken, så den kan ikke ligge øverst. Legg bort bunken og velg «Tom».
  four-of-a-kind: Fire like på toppen har allerede vendt bort bunken. Legg den bort og velg «Tom».
  one_hidden_card: Hemmelige kort snus ett om gangen. Ta bare med det siste her.
  also_see_through: Det kortet er også gjennomsiktig. Trykk på det første under som ikke er det.
  could_not_lie: Slik dere spiller, kan ikke de kortene ligge oppå hverandre.
under:
  start_from_three:
    questions: {begins: {inputs: {cards: {prompt: "Trykk på laveste håndkort hos hver, med klokka. Toere og tiere teller som høye."}}}}
    why:
      lowest: "Toere og tiere teller som høye, så {who} har det laveste kortet: {card}."
      tie: "Toere og tiere teller som høye. Spiller {numbers} står likt, og da er hjerter lavest."
    under:
      jokers:
        questions: {begins: {inputs: {cards: {prompt: "Trykk på laveste håndkort hos hver, med klokka. Toere, tiere og jokere teller som høye."}}}}
  no_chance:
    why: {take: {pick-up: "Ingen av disse kortene passer, og dere spiller uten sjanse."}}
  jokers:
    questions: {begins: {inputs: {cards: {prompt: "Trykk på laveste håndkort hos hver, med klokka. Jokere teller som høye."}}}}
    inputs:
      lying: {prompt: Hvor mange like ligger på toppen? Tell forbi gjennomsiktige kort.}
  see_through:
    inputs:
      lying: {prompt: Hvor mange like ligger på toppen? Tell forbi gjennomsiktige kort.}
  reverse:
    then: {clockwise: Turen går videre i spilleretningen.}
