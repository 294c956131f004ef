# The lines of a rule sheet. The English file says how they are written.
speed:
  setup:
    always: Stokk kortene. Hver spiller får 5 kort på hånden og en trekkbunke på 15 med baksiden opp. Resten legges med baksiden opp i midten, i bunker på 5, 1, 1 og 5. Bunkene på 5 er reservebunkene.
  start:
    always: Snu de to enkeltkortene samtidig. De starter de to midtbunkene.
  one-rank:
    always: "{rule} Fargen spiller ingen rolle."
  same-rank:
    same_rank: "{switch} Valør er tallet eller bokstaven."
    same_rank:off: "{switch} Valør er tallet eller bokstaven."
  stall:
    always: Står du fast? Vent. Når begge har trukket det de kan og står fast, snur dere ett kort fra hver reservebunke over på midtbunken ved siden av.
  reshuffle:
    always: Står begge fast uten reservebunker? La de to toppkortene ligge, og stokk kortene under til to nye reservebunker.
  win:
    victory_call:off: "{rule}"
    victory_call: Den som er kvitt alle kortene sine og roper «Stress!» først, vinner.
  call: {always: ""}
spit:
  setup:
    always: Stokk, og ta 26 kort hver. Legg opp bunker med 1, 2, 3, 4 og 5 kort, og snu toppkortene. Resten er reservebunken din, med baksiden opp.
  own-cards:
    always: "{rule} Snu kortet som lå under. Ingen venter på tur, så legg på en av midtbunkene så fort du kan."
  one-rank:
    always: "{rule} Esset er nabo med både kongen og toeren. Fargen spiller ingen rolle."
    same_rank: Samme valør passer også.
    same_rank:off: Samme valør passer ikke.
  spaces: {always: "{rule}", stack_ranks: ""}
  stack: {stack_ranks: "{rule} Du velger selv."}
  slap:
    always: Runden er slutt når noen har tømt de fem bunkene sine, eller begge står fast uten reservebunker. Slå på den minste midtbunken! Den som slår først, får den, og motspilleren tar den andre. Stokk alle kortene dine og legg opp på nytt.
  few-cards:
    always: "{rule} Den som får lagt alle kortene sine, tar ingenting, og den andre tar bunken. Står begge fast, går bunken til den som har flest kort igjen."
vandtia:
  setup:
    always: Stokk kortene. Alle får tre hemmelige kort med baksiden opp, tre åpne kort oppå dem og tre på hånden. Resten er trekkbunken. Er dere seks eller flere, bruker dere to kortstokker.
    jokers: Ha med to jokere i hver stokk.
  start:
    always: "{rule} Står det likt, er hjerter lavest."
    start_from_three: Toere og tiere teller som høye her.
    jokers: Jokere er høyest.
  turns:
    reverse:off: "{rule}"
    reverse: Dere spiller etter tur og starter med klokka.
  equal-or-higher:
    always: "{rule} Er bunken tom, passer alt."
  ace:
    sevens_reset:off: "{rule}"
    sevens_reset: "{rule}"
  refill:
    always: Når du har lagt, trekker du til du har tre kort, så lenge trekkbunken varer.
  chance:
    always: "{rule}"
    no_chance:off: Passer det ikke, tar du det og hele bunken.
    free_chance: "{switch}"
    free_pickup: ""
  pick-up:
    always: "{rule} Da er turen din over."
    free_pickup: Du kan også ta bunken frivillig, men ikke i stedet for å snu et hemmelig kort.
  two:
    always: "{rule}"
    two_plays_again: Du får legge en gang til.
    two_plays_again:off: Så er det neste spillers tur.
  ten:
    always: En tier kan legges på alt og vender bunken ut av spillet. Du får legge en gang til.
  several:
    always: Kort med samme valør (tall eller bokstav) kan legges sammen.
  four-of-a-kind:
    always: "{rule}"
    four_across_turns: De kan komme ett og ett.
    four_across_turns:off: De må legges samtidig.
  seven:
    sevens_reset: "{switch} Turen går videre."
  lower: {lower: "{rule} Kort som passer på alt, passer også her."}
  see-through: {see_through: "{rule} Fire like teller også gjennom et slikt kort."}
  skip: {skip: "{rule} To på en gang hopper over to spillere."}
  reverse: {reverse: "{rule} Flere på en gang snur den bare én gang."}
  joker: {jokers: "{rule}"}
  hidden-cards:
    always: "{rule} Passer det ikke, tar du det og bunken."
    hidden_must_beat: Samme valør passer ikke, med mindre kortet kan legges på alt.
  last-card:
    finish_on_special: Du kan gå ut på hvilket som helst kort.
    finish_on_special:off sevens_reset:off: "{rule} Da må du ta bunken."
    finish_on_special:off sevens_reset: "{rule} Da må du ta bunken."
  blocked:
    finish_on_special:off: "{rule}"
  win:
    always: "{rule}"
    play_to_last: De andre spiller videre, og sistemann taper.
eights:
  setup:
    always: Stokk kortene. Alle får fem kort. Snu ett kort som starter bunken. Resten er trekkbunken. Snur dere en åtter, er den et vanlig kort i sin egen farge.
  match:
    always: Legg et kort med samme farge (tegn) eller samme valør (tall eller bokstav) som toppkortet.
  eight:
    always: En åtter kan legges på alt, og du velger en farge. Det neste kortet må ha den fargen, eller være en åtter.
  draw:
    free_draw:off: Passer ingen kort? Trekk fra trekkbunken, og legg det første som passer.
    free_draw: Du kan trekke fra trekkbunken, ett kort om gangen, selv om et kort passer.
    draw_limit: "{switch}"
    draw_limit:off: Det er ingen grense for hvor mange du trekker.
  pass:
    free_draw:off: "{rule}"
    free_draw: Du kan si pass når du har trukket et kort, eller hvis det ikke er noe å trekke.
  reshuffle:
    always: Er trekkbunken tom når du skal trekke? Stokk kortene under toppkortet til en ny.
  several:
    several:off: "{switch}"
    several: "{switch} Det første må passe, og det siste havner øverst."
  last-card:
    finish_on_eight: "{switch}"
    finish_on_eight:off: "{switch} Har du bare en åtter igjen, må du trekke."
  points:
    always: Spiller dere om poeng, teller du kortene du har igjen. En åtter er 50, tier og bildekort 10, ess 1, og de andre teller det som står på dem. Når noen kommer til 100, vinner den som har færrest.
