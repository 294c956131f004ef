questions:
  draw: {short: Kan jeg trekke?, title: Kan jeg trekke et kort?}
  pass: {short: Kan jeg si pass?, title: Kan jeg si pass?}
  last:
    inputs: {cards: {label: Alt jeg har, prompt: Trykk på det eller de siste kortene dine.}}
  several:
    short: Flere på en gang?
    title: Kan jeg legge disse sammen?
    inputs: {cards: {label: Legges, prompt: Trykk på kortene i den rekkefølgen du legger dem.}}
  stock:
    short: Tomt for kort?
    title: Trekkbunken er tom. Hva nå?
    inputs:
      stock:
        label: Under toppkortet
        prompt: Ligger det kort under toppkortet i bunken?
        options: {gone: Flere kort, nothing: Ingen kort}
  next: {short: Hvem sin tur?, title: "Hvem begynner, eller hvem sin tur er det?"}
  points:
    short: Hvor mange poeng?
    title: Hvor mange poeng har jeg på hånden?
    inputs: {cards: {prompt: Trykk på hvert kort du har igjen.}}
inputs:
  suit:
    label: Vridd til
    prompt: Hvilken farge ble det vridd til?
    options: {none: Ingen}
  cards: {label: Mine kort, prompt: Trykk på alle kortene du har på hånden.}
  drawn:
    label: Trukket
    prompt: Hvor mange kort har du trukket denne turen?
    options: {"3": 3 eller flere}
  stock:
    label: Trekkbunke
    prompt: Er det kort i trekkbunken?
    options: {left: Kort igjen, gone: Tom, nothing: "Tom, 1 kort i bunken"}
  did:
    label: Nettopp
    prompt: Hva skjedde nettopp?
    options: {deal: Vi delte ut, play: Noen la et kort, eight: Noen la en åtter, draw: Noen trakk et kort, pass: Noen sa pass}
answers:
  same: Samme spiller.
  next: Neste spiller.
  shuffle: Stokk bunken.
  play_on: Spill videre uten.
  points: {one: 1 poeng., many: "{count} poeng."}
refusals:
  draw_with_play: "Du kan legge {card}, så du får ikke trekke."
  pass_with_play: "Du kan legge {card}, så du får ikke si pass."
  draw_first: Du må trekke før du kan si pass.
  draw_again: Du er ikke ferdig med å trekke.
  barred: Hos dere er det ikke lov å gå ut på en åtter.
why:
  eight: En åtter kan legges på alt.
  named_suit: "{card} passer, for det er vridd til {suit}."
  same_suit: "{card} og {top} har samme farge."
  same_rank: "{card} og {top} har samme valør."
  together: "De har samme valør, og {card} passer."
  goes_out:
    one: "{card} passer, og du kan gå ut på det kortet."
    many: "De har samme valør. Legg {card} først, for det kortet passer."
  nothing_fits: Ingen av disse kortene passer.
  lone_eight: Du kan ikke gå ut på åtteren, så du har ikke noe å legge.
  free_draw: Dere har avtalt at det er lov å trekke selv om et kort passer.
  free_pass: Dere har avtalt at du kan si pass når du har trukket, eller når det ikke er noe å trekke.
  drawn_enough: Du kan ikke legge noen av disse kortene, og du får ikke trekke flere.
  nothing_to_draw: Du kan ikke legge noen av disse kortene, og det er ingenting å trekke.
  deal: Bli enige om hvem som er spiller 1. Så går turen med klokka.
  did:
    play: Når kortet er lagt, er turen over.
    eight: Turen er over etter en åtter, akkurat som etter andre kort.
    draw: Turen er ikke over selv om man trekker.
    pass: Når man sier pass, er turen over.
  sum:
    one: "{card} teller {total}."
    many: "{terms} = {total}."
then:
  next: Så er det neste spillers tur.
  name: Si hvilken farge du vrir til.
  not_as_last: Men du kan ikke gå ut på en åtter.
  take_all_back: Ta dem tilbake.
  reorder: "Legg {card} først, så kan de legges sammen."
  on_top: "{card} blir liggende øverst."
  won: Du vinner! I en kamp teller de andre kortene sine.
  shuffle: Stokk først kortene under toppkortet til en ny trekkbunke.
  draw_one: Trekk ett kort.
  # The keys of these two are the moves that are open to the player.
  do:
    play: Legg et kort som passer.
    draw: Trekk et kort.
    pass: Si pass.
    draw_play: Legg et kort som passer, eller trekk.
    pass_play: Legg et kort som passer, eller si pass.
  after_a_miss:
    play: Da har du et kort du kan legge.
    draw: Passer det ikke, trekker du igjen.
    pass: Passer det ikke, sier du pass.
    pass_play: Så kan du legge eller si pass.
    draw_pass: Passer det ikke, kan du trekke igjen eller si pass.
    draw_pass_play: Så kan du legge, trekke igjen eller si pass.
  top_stays: Toppkortet blir liggende.
  play_or_pass: Den som ikke kan legge, sier pass, helt til dere har kort å stokke.
  rounds: I en kamp bytter dere på å begynne, med klokka.
  after:
    play: Turen går med klokka.
    eight: Neste kort må ha fargen det er vridd til, eller være en åtter.
    draw: Den er først over når spilleren legger eller sier pass.
    pass: Turen går med klokka.
  values: En åtter er 50, tier, knekt, dame og konge er 10, og ess er 1. Resten teller det som står på kortet.
