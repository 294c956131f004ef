questions:
  last:
    title: Avslutter dette kortet runden?
    inputs: {card: {prompt: Trykk på det siste kortet i raden din.}}
  pile: {short: Ta en bunke?, title: Kan jeg ta en midtbunke?}
  shift: {short: Flytte et kort?, title: Kan jeg flytte et kort i raden min?}
inputs:
  cards: {label: Begge rader, prompt: Trykk på alle de åpne kortene i begge rader.}
  space:
    label: Kan flytte
    prompt: Har noen både tom plass og skjulte kort i raden?
    options: {nobody: Ingen, someone: Noen}
  reserves:
    label: Reserve
    prompt: Hvem har kort i reservebunken?
    options: {both: Begge, one: Én av oss, none: Ingen}
  middle:
    label: Runden
    prompt: Hvordan begynte denne runden?
    options: {two: To midtbunker, theirs: "Én bunke: jeg var uten reserve", mine: "Én bunke: den andre var uten"}
  piles:
    label: Midten
    prompt: Hvor mange midtbunker er det?
    options: {two: To bunker, one: Én bunke}
  end:
    label: Runden
    prompt: Hvor langt har runden kommet?
    options: {going: Vi kan fortsette, mine: Min rad er tom, theirs: Den andres rad er tom, stuck: "Står fast uten reserve"}
  more:
    label: Flest kort
    prompt: Hvem har flest kort igjen i raden?
    options: {me: Jeg, other: Den andre, tie_mine: "Likt, jeg startet bunken", tie_theirs: "Likt, den andre startet"}
  under:
    label: Under kortet
    prompt: Hva ligger under kortet du vil flytte?
    options: {cards: Flere kort, nothing: Ingenting}
  place:
    label: Flyttes til
    prompt: Hvor i raden din vil du legge det?
    options: {empty: En tom plass, same: Samme valør, taken: En annen valør}
refusals:
  slot_taken: I din egen rad kan et kort bare flyttes til en tom plass.
  covers_nothing: Du flytter bare et kort for å få fram et annet.
why:
  can_shift: Ingen står fast så lenge de kan få fram et kort.
  round_over: Begge står fast, og ingen har reservebunke, så runden er slutt.
  row_is_empty: Kortet passer, og raden din er tom.
  round_ended: Runden er slutt, så begge kan slå på en bunke.
  taker:
    mine: Du tømte raden din, så du skal ikke ta noe.
    theirs: Den andre tømte raden sin, så den eneste bunken er din.
    me: Den som har flest kort i raden, tar den eneste bunken.
    other: Den som har flest kort i raden, tar den eneste bunken.
    tie_mine: Står det likt, går bunken til den som startet den.
    tie_theirs: Står det likt, går bunken til den som startet den.
then:
  can_shift: Flytt et kort til den tomme plassen, og se etter en gang til.
  round_over: Nå skal midtbunkene fordeles.
  slap: Den som slår først på en bunke, får den. Motspilleren får den andre.
  other_takes: Motspilleren tar bunken.
  you_take: Du må ta den.
  won: Du har ingen kort, så du vinner spillet!
  lay_out: Så stokker begge og legger opp på nytt.
  round_goes_on: La bunkene ligge, og spill videre.
  stays_put: La kortet ligge.
  uncovered: Snu kortet som lå under.
  new_space: Nå er plassen tom, og et annet kort kan flyttes dit.
  started:
    one: Den som har reservebunke, snur ett kort, og begge legger på den bunken.
    many: Dere snur hvert deres reservekort samtidig.
impossible:
  rows_are_full: Ti åpne kort fyller begge radene, så det er ingen tom plass.
  reserve_without_centre: Med én midtbunke har bare én av dere reservebunke. Trykk på det andre toppkortet, eller endre «Reserve».
under:
  stack_ranks:
    refusals: {slot_taken: Et kort kan bare flyttes til en tom plass eller oppå samme valør.}
    why: {all_stuck: "Ingen av disse kortene passer, og ingen er nødt til å stable, så begge står fast."}
