# What the referee says in every game. `referee-<game>.yml` may replace any key.
rank:
  one: {two: en toer, three: en treer, four: en firer, five: en femmer, six: en sekser, seven: en sjuer, eight: en åtter, nine: en nier, ten: en tier, jack: en knekt, queen: en dame, king: en konge, ace: et ess, joker: en joker}
  several: {two: toere, three: treere, four: firere, five: femmere, six: seksere, seven: sjuere, eight: åttere, nine: niere, ten: tiere, jack: knekter, queen: damer, king: konger, ace: ess, joker: jokere}
either: "{others} eller {last}"

questions:
  fits: {short: Passer kortet?, title: Kan jeg legge dette kortet?}
  flip: {short: Snu nye kort?, title: Kan vi snu nye kort?}
  last: {short: Mitt siste kort?, title: Kan jeg gå ut på dette?}
  pile: {short: Ta bunken?, title: Kan jeg ta bunken?}
  race: {short: Begge på en gang?, title: Begge la. Hvilket kort blir liggende?}
  begins: {short: Hvem begynner?, title: Hvem begynner?}
  next: {short: Hvem sin tur?, title: Hvem sin tur er det?}
inputs:
  top: {label: Toppkort, prompt: Trykk på kortet som ligger øverst.}
  card: {label: Mitt kort, prompt: Trykk på kortet du vil legge.}
  tops: {label: Midten, prompt: Trykk på toppkortet i hver midtbunke.}
  first: {label: Kom først, prompt: Trykk på kortet som landet først.}
  second: {label: Kom sist, prompt: Trykk på kortet som landet oppå.}

answers:
  "yes": Ja!
  "no": Nei.
  both: Begge to!
  player: "{who}."
  first_and_second: Begge blir liggende.
  first: Det første kortet.
  second: Det siste kortet.
  neither: Ingen av dem.
  impossible: Det kan ikke stemme.
why:
  neighbours: "{card} er ett hakk fra {top}."
  ace: Esset er nabo med både kongen og toeren.
  same_rank: Dere har avtalt at samme valør passer.
  both_fit: "Det første kortet passer, og {card} passer på {top}."
  no_turns: Ingen venter på tur i dette spillet.
  all_stuck: Ingen av disse kortene passer, så begge står fast.
  still_fits: "{card} kan fortsatt legges."
then:
  take_back: Ta det tilbake.
  stays: Kortet blir liggende.
  follows: "Nå passer {ranks} der."
  first_and_second: Spill videre!
  first: Den som la sist, tar kortet sitt tilbake.
  second: Den som la først, tar kortet sitt tilbake.
  neither: Begge tar kortet sitt tilbake.
  race: Legg så fort du har et kort som passer.
  play_first: Spill videre til begge står fast.
  turned: Snu ett kort fra hver reservebunke samtidig.
impossible:
  too_many: "Det blir {count} {alike}, men én kortstokk har bare {most}."
  too_many_for_decks: "Det blir {count} {alike}, men kortstokkene har bare {most}."
  card_again:
    one: "Du har valgt {card} mer enn én gang, men det er bare ett slikt kort i stokken."
    many: "Du har valgt {card} for mange ganger. Det finnes bare {count}."
  card_not_in_deck: "Slik dere spiller, er ikke {card} med i kortstokken."
  rank_not_in_deck: "Slik dere spiller, er det ingen {alike} i kortstokken."
house:
  with: "Med husregelen «{name}»: {outcome}"
  without: "Uten husregelen «{name}»: {outcome}"
  with_value: "Med «{name}» satt til {value}: {outcome}"
  unchanged: Ingen husregel endrer dette.
  judged_by: "Husreglene deres: {rules}."
  "on": "«{name}»"
  valued: "«{name}» satt til {value}"
  "off": "«{name}» slått av"
