# What the engine says in every game. A game's own file may replace any key.
card: "{suit} {rank}"
joker: en joker
jokers: "{count} jokere"
list: "{others} og {last}"
suits: {spades: spar, hearts: hjerter, diamonds: ruter, clubs: kløver, none: ingen farge}
ranks:
  two: to
  three: tre
  four: fire
  five: fem
  six: seks
  seven: sju
  eight: åtte
  nine: ni
  ten: ti
  jack: knekt
  queen: dame
  king: konge
  ace: ess
  joker: joker
players:
  reader: du
  to_reader: deg
  opponent: motspilleren
  numbered: "spiller {number}"
result: {won: {you: Du vinner!, other: "{who} vinner"}, drawn: Ingen vinner, shared: Delt seier}
statuses: {stuck: Står fast, turn: {you: Din tur, other: Sin tur}, ready: Klar, out: Ute}

zones:
  deck: kortstokken
  hand: {you: hånden din, other: "hånden til {who}"}
  centre: "midtbunke {number}"
  stock: trekkbunken
  pile: bunken
  trick: stikket
  cards: kortene du kan velge
  found: kortene du har funnet
labels: {deck: Kortstokk, hand: Hånd, centre: Midten, stock: Trekkbunke, pile: Bunken, trick: Stikk}
played_by: {you: "kortet ditt i {zone}", other: "kortet til {who} i {zone}"}
facts: {clockwise: {with: Med klokka, without: Mot klokka}}
choose: {any: Velg én, cancel: Ta det tilbake}
holds: {one: "{zone}, 1 kort", many: "{zone}, {count} kort"}
holds_nothing: "{zone}, ingen kort"
buttons:
  wait: Jeg står fast
  check: Sjekk
  take_back: Ta ett tilbake

refusals:
  game_over: Spillet er slutt. Nå kan ingen legge flere kort.
  not_your_turn: "Det er ikke din tur. Vent på {who}."
  not_yours: "{card} er ikke ditt kort."
  does_not_fit: "{card} kan ikke legges på {top}."
  same_rank: "{card} kan ikke legges på {top}. De har samme valør."
  can_play:
    you: Ikke ennå! Du har fortsatt et kort som passer.
    other: "Ikke ennå! {Who} kan fortsatt legge."
events:
  played: {you: "Du legger {cards}.", other: "{who} legger {cards}."}
  drew:
    you: "Du trekker {cards}."
    other: "{who} trekker {cards}."
    unseen: {one: "{who} trekker et kort.", many: "{who} trekker {count} kort."}
  passed: {you: "Du kan ikke gjøre noe, så du står over.", other: "{who} kan ikke gjøre noe og står over."}
  waited: Du venter.
  won: {you: Du vinner!, other: "{who} vinner."}
  lost: {you: Du taper., other: "{who} taper."}
  blocked: Ingen kan gjøre noe. Det er uavgjort.
# Several events of one kind in a row, by one player.
runs:
  played: {you: "Du legger {cards}.", other: "{who} legger {cards}."}
  drew: {you: "Du trekker {cards}.", other: "{who} trekker {cards}.", unseen: "{who} trekker {count} kort."}

house_rule:
  allows_on: "Lov med husregelen «{name}»."
  allows_off: "Lov uten husregelen «{name}»."
  imposed_on: "Denne oppgaven spilles med husregelen «{name}»."
  imposed_off: "Husregelen din «{name}» gjelder ikke i denne oppgaven."
  valued: "{name}: {value}"
  value_off: Av

would_fit: "Disse hadde passet: {ranks}."

tutor:
  out_of_reach: Det er lov, men da får du ikke løst oppgaven. Prøv Angre.
  unlucky: Uflaks! Du gjorde ikke noe galt, men nå får du ikke løst oppgaven. Prøv Angre.
  raced: Der kom du for sent, men du gjorde ikke noe galt.
  not_stuck: Du trenger ikke vente. Du kan fortsatt gjøre noe!
  nobody_moves: Ingen andre kan gjøre noe heller.
  no_wait: "Du trenger ikke vente. {do}"
  right: Riktig!
hints:
  look: "Se på {at}."
  look_at_button: "Se på knappen «{label}»."
  look_at_buttons: Se på knappene på bordet.
  tap: "Trykk på {zone}."
  carry: "Flytt {cards} til {to}."
  carry_top: "Flytt et kort fra {zone} til {to}."
  press: "Trykk på «{label}»."
  pick: "Trykk på {cards}, og så på «{label}»."
  choose: "{do} Velg så {choice}."
  none: Herfra får du ikke løst oppgaven. Prøv Angre eller Start på nytt.
dealing:
  dealt: {one: "{zone}: 1 kort.", many: "{zone}: {count} kort."}
  wrong: {one: "{zone}: 1 kort. Det skal være {wanted}.", many: "{zone}: {count} kort. Det skal være {wanted}."}
  deck_empty: Kortstokken er tom. Trykk på Sjekk, eller ta et kort tilbake.
  nothing_to_take: Det er ikke noe kort å ta tilbake ennå.
  solution: {one: "{zone}: Del ut 1 kort.", many: "{zone}: Del ut {count} kort."}
match:
  no_progress: "Spillet har stått stille i {count} trekk, så dere blir enige om uavgjort."
  scored: {you: {one: Du får 1 poeng., many: "Du får {count} poeng."}, other: {one: "{who} får 1 poeng.", many: "{who} får {count} poeng."}}
  won: {you: Du vinner hele kampen!, other: "{who} vinner hele kampen."}
  score: "{who}: {count}"
  points: "{count} av {target} poeng"
  target: "Førstemann til {count}"
  gets: {you: "du får {count}", other: "{who} får {count}"}
  counted: "Poeng i denne runden: {scores}."
  shared: "{names} deler seieren."
  target_lowest: "Slutt ved {count}. Lavest vinner"
  to: "{who}: {text}"
  raced: Noen kom deg i forkjøpet. Du gjorde ikke noe galt.
  round_won: {you: Du vinner runden!, other: "{who} vinner runden."}
  round_drawn: Runden er slutt, og ingen vant den.
  review: Gå gjennom spillet ditt steg for steg.
  review_two: Se spillet steg for steg. «Du» er spiller 1.
  reviewed: Det var hele spillet.
predict:
  allowed: Ja
  refused: Nei
  wrong: Ikke helt. Se på kortene og prøv igjen!
  missed: Nesten! Det er et kort til som passer.
  none_picked: Du har et kort som passer. Trykk på det, og så på Sjekk.
  fitting: {one: "{cards} passer.", many: "{cards} passer."}
  none_fitting: Ingen kort passer.
  answer: "Svaret: {choice}"
example:
  opening: Gå ett steg fram for å se det første trekket.
  take_over: Spill resten av spillet.
  your_cards: Nå er kortene dine. Lykke til!
  played_out: Du spilte helt til slutten.
coach:
  stuck: Ingen av kortene dine passer, så du står fast. Vent på et nytt toppkort.
  say_stuck: "Ingen av kortene dine passer, så du står fast. Trykk på «{label}»."
practice:
  allowed: "Kan du {move} nå?"
  landed: {you: "Du la nettopp {cards}.", other: "{who} la nettopp {cards}."}
  fits: "Hvilke kort kan du legge på {onto} nå? Velg alle."
  move: Hva har du lov til å gjøre nå? Gjør det!
  sequel: "Tenk deg at du skal {move}. Hva skjer da?"
  their_sequel: "{news} Hva skjer da?"
  deal: "{zone}: Del ut riktig antall kort."
  deal_marked: Del ut riktig antall kort til plassen som er markert.
  # A move by its gesture, for a verb that has no words under `carries`, `taps` or `moves`.
  carry: "flytte {cards} til {onto}"
  tap: "trykke på {zone}"
  press: "trykke på «{label}»"
  pick: "velge {cards} og trykke på «{label}»"
  in_order: "{move} ({card} først)"
  choosing: "{move} og velge {choice}"
carries: {play: "legge {cards} på {onto}"}
goals: {won: Vinn spillet med ett trekk.}
sequels:
  drew: {you: Du trekker kort}
  no_drew: Du trekker ikke
  no_won: Spillet fortsetter
  won: {you: Du vinner, other: "{who} vinner"}
# For a reader who does not know the cards.
meeting:
  names:
    task: "Finn kortet som heter {rank}. Det har {letter} i hjørnet."
    right: "Ja! {letter} betyr {rank}."
    wrong: "Der står det {letter}, som betyr {rank}. Prøv et annet."
    solved: J er knekt, Q er dame, K er konge og A er ess.
  order:
    task: Trykk på kortene i rekkefølge. Begynn med 10, og ta esset til slutt.
    right: "Ja, {rank}. Hva kommer så?"
    wrong: "{rank} kommer senere. Prøv et annet."
    solved: Etter 10 kommer knekt, dame, konge og ess. Tallet eller bokstaven er kortets valør.
  suits:
    task: "Trykk på kortet med {suit}: {symbol}"
    right: "Ja! {symbol} er {suit}."
    wrong: "Det er {suit}, {symbol}. Prøv et annet."
    solved: Hjerter ♥, ruter ♦, spar ♠ og kløver ♣ er de fire fargene.
