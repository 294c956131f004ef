name: Spit
search_names: Slam
aim: Tøm raden din først, runde etter runde, til du ikke har flere kort!
zones:
  layout: {you: "bunke {number} hos deg", other: "bunke {number} hos {who}"}
  reserve: {you: reservebunken din, other: "reservebunken til {who}"}
labels: {layout: "Bunke {number}", row: Dine fem bunker, reserve: {you: Din reserve, other: Motspillerens}}
switches:
  same_rank:
    name: Samme valør passer
    with: Et kort kan legges på et annet med samme valør.
    without: Et kort kan ikke legges på et annet med samme valør.
  stack_ranks:
    name: Stable like kort
    with: Du kan flytte et toppkort oppå et annet med samme valør i din egen rad.
    without: Et toppkort kan bare flyttes til en tom plass i raden din.
rules:
  setup: Legg opp en rad med bunker på 1, 2, 3, 4 og 5 kort. Resten er reservebunken din.
  start: Hver spiller snur et reservekort og starter en midtbunke.
  own-cards: Legg toppkortene fra dine egne fem bunker.
  one-rank: Et kort passer hvis det er ett hakk høyere eller lavere enn toppkortet.
  spaces: Flytt et toppkort til en tom plass for å få fram kortet under.
  stack: Med denne husregelen kan et toppkort legges oppå samme valør i raden din.
  stall: Står du fast? Vent. Når begge står fast, snur dere ett reservekort hver.
  last-reserve: Den eneste som har reservebunke, snur alene, alltid på samme bunke.
  slap: Når runden er slutt, slår du på den minste midtbunken.
  few-cards: Med 15 kort eller færre har du ingen reservebunke, og det blir én midtbunke.
  win: Du vinner hvis du ikke har kort igjen når midtbunkene er fordelt.
# Det som sies i stedet for en tekst, når en husregel gjør den usann.
under:
  same_rank:
    rules: {one-rank: "Et kort passer hvis det er likt toppkortet, eller ett hakk høyere eller lavere."}
  stack_ranks:
    rules:
      spaces: Et toppkort kan flyttes til en tom plass i raden din, eller oppå samme valør.
      stack: Du kan flytte et toppkort oppå et annet med samme valør i din egen rad.
    refusals: {slot_taken: "{card} kan ikke legges på {top}. Finn samme valør eller en tom plass."}
refusals:
  not_started: Ikke ennå! Snu et kort fra reservebunken for å starte.
  round_over: Runden er slutt. Slå på en midtbunke!
  round_not_over: Runden er ikke slutt, så du kan ikke slå ennå.
  pile_not_in_use: "{card} kan ikke legges der. Denne runden har bare én midtbunke."
  slot_taken: "{card} kan ikke legges på {top}. Det må flyttes til en tom plass."
  there_already: "{card} ligger allerede der."
  covers_nothing: "{card} har ikke noe kort under seg, så det blir liggende."
  own_pile: Hver spiller snur et kort på sin egen midtbunke.
  can_shift:
    you: Ikke ennå! Du kan flytte et kort til en tom plass.
    other: "Ikke ennå! {Who} kan fortsatt få fram et kort."
  no_reserve: "Du har ingen reservebunke. {Who} snur alene."
  choose_pile: Bare du har reservebunke, så velg en midtbunke.
  flip_on_empty: Den plassen brukes ikke i denne runden.
  keep_to_pile: "Du valgte {zone}. Hold deg til den ut runden."
  not_the_taker: "Du skal ikke ta noe nå. {Who} får bunken."
  claim_empty: Den plassen er tom. Du må ta den ene bunken.
events:
  played: {you: "Du legger {cards} på {top}.", other: "{who} legger {cards} på {top}."}
  shifted:
    you: "Du flytter {cards} til en tom plass."
    other: "{who} flytter {cards} til en tom plass."
    stack: {you: "Du stabler {cards} oppå {top}.", other: "{who} stabler {cards} oppå {top}."}
  uncovered: "{cards} kommer fram."
  turned:
    start: {one: "{cards} er snudd. Kjør!", many: "{cards} er snudd. Kjør!"}
    stall: "{cards} snus fra reservebunkene."
    last-reserve: {you: "Du snur {cards} alene.", other: "{who} snur {cards} alene."}
  round_ended:
    slap: Runden er slutt. Slå på en bunke!
    few-cards: Runden er slutt. Det er én bunke å ta.
  claimed:
    you: {one: Du tar 1 kort., many: "Du tar {count} kort."}
    other: {one: "{who} tar 1 kort.", many: "{who} tar {count} kort."}
  laid_out: Begge stokker kortene sine og legger opp på nytt.
  blocked: Ingen har en reservebunke å starte med. Det blir uavgjort.
instead:
  flip: "Begge står fast, så snu et reservekort. {do}"
  claim: "Runden er slutt, så slå på en bunke. {do}"
# The coach's sentences, by rule and event. Each holds both before and after the move.
coach:
  start: {turned: "Runden starter med at dere snur ett kort hver fra reservebunkene."}
  one-rank: {played: "{card} er ett hakk fra {top}, så det passer der."}
  own-cards: {uncovered: "{card} lå under. Nå snus det, og du kan legge det når det passer."}
  spaces: {shifted: "{card} kan flyttes til en tom plass, så kortet under kommer fram."}
  stack: {shifted: "{card} kan legges oppå {top}, for de har samme valør. Du velger selv."}
  stall: {turned: "Når begge står fast, snur dere ett kort hver fra reservebunken."}
  last-reserve: {turned: "Den eneste med reservebunke snur alene, på samme bunke hele runden."}
  slap: {claimed: "Når runden er slutt, slår du på den minste midtbunken. De kortene får du."}
  few-cards:
    claimed: "Med bare én midtbunke må den som har flest kort igjen, ta den."
    laid_out: "Med 15 kort eller færre blir det ingen reservebunke, og bare én midtbunke."
  win:
    won: {you: "Du har ingen kort igjen, så du vinner!", other: "{who} har ingen kort igjen og vinner."}
carries: {shift: "flytte {cards} over på {onto}", shift_empty: "flytte {cards} til en tom plass", flip: "snu et reservekort på {onto}"}
taps: {claim: "slå på {zone}"}
moves: {flip: snu et reservekort, claim: "slå på midtbunke {number}"}
others: {claim: "{who} slår på en midtbunke."}
goals:
  uncovered: Gjør et trekk som får fram et nytt kort.
  shifted: {stack: Stable to kort i raden din.}
  claimed_fewest: Runden er slutt. Slå på den bunken som er best for deg!
sequels: {round_ended: {slap: Runden er slutt}, no_round_ended: Runden fortsetter}
