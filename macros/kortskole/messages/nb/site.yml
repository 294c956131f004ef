# Rammen rundt sidene: menyen, temaets egne ord og lisensene.
description: Lær {games} ved å spille, én liten leksjon om gangen.
and: og
home: Forside
learn: Lær {game}
rules: Reglene i {game}
examples: Eksempler
teachers: For lærere
ruling: Slik spiller vi her
to_dark: Bytt til mørkt
to_light: Bytt til lyst
licences: Lisenser
licences_intro: Dette nettstedet er bygd med den frie programvaren nedenfor. Hver del har sin egen lisenstekst, på engelsk.
source: Kildekode
# Det søket vet om språket. Komma skiller ord eller uttrykk, og semikolon skiller grupper.
# En * er en hvilken som helst valør eller et tall.
search:
  pointer: Se treffene på norsk
  # Tas av et ord, så «bunken» finner «bunker».
  endings: e, a, en, et, er, es, ene, ane, ere, eren, ing, ingen
  # De teller lite, og navnet på et spill med bare disse finner reglene.
  fillers: >-
    en, ei, et, den, det, de, jeg, du, vi, man, dere, han, hun, meg, deg, seg, min, mitt, mine, din,
    sin, er, var, blir, har, ha, kan, skal, vil, får, få, gjør, gjøre, går, gå, å, på, oppå, i, til,
    av, for, med, og, eller, om, hvis, når, som, så, da, hva, ka, hvordan, åssen, lov, an, legge,
    kort, spill, kortspill, regler, regel, spilleregler, betyr, skjer,
    dem, oss, hans, hennes, men, jo, noe, noen, fra, at, må, kunne, bruke, ligger, greit, mulig,
    bror, broren, søster, mamma, pappa, juks, kordan, korleis, eg, æ
  ranks: >-
    2, to, toer, toeren, toerne; 3, tre, treer, treeren, treerne; 4, fire, fireren, firerne;
    5, fem, femmeren, femmerne; 6, seks, sekseren, sekserne;
    7, sju, syv, sjueren, syveren, sjuerne, syverne; 8, åtte, åtter, åtteren, åtterne;
    9, ni, nier, nierne; 10, ti, tier, tia, tierne;
    knekt, j; dame, dronning, q; konge, k; ess, esset, essene
  # Det en valør på sin like står for.
  same: samme, lik, likt
  synonyms: >-
    legge, la, lagt, legge ned, legge ut;
    valør, tall, verdi, nummer;
    farge, sort, kortfarge;
    begynne, starte, går først, legger først;
    avslutte, slutte, gå ut, går ut, siste kort, bli ferdig;
    vinne, vant, vunnet, vinneren, seier;
    fast, står fast, sitter fast, stuck, ikke kan legge, kan ikke legge, får ikke lagt;
    ingen, begge;
    flere, par, to kort, tre kort, to like, tre like, to *, tre *, mer enn ett;
    samtidig, på en gang, på likt, om gangen, av gangen;
    fire like, fire av samme, fire på rad, fire *;
    spesialkort, spesielle, magiske, trylle, superkort;
    hemmelig, skjult, skjulte, blind, blindt, opp ned, nederste, underste;
    åpne, åpen, åpent, synlige, bordkort;
    gjennomsiktig, usynlig, glass;
    vende, brenne, sprenge, bombe;
    hoppe over, stå over, står over, miste turen;
    retning, andre veien, motsatt vei, baklengs;
    lav, lavt, lavest, mindre, under;
    høy, høyt, høyest, større;
    bunke, haug;
    trekkbunke, talong;
    reservebunke, sidebunke, reserve;
    ta, tar, tok, plukke, ta opp, ta inn, plukke opp;
    trekke, trakk, trukket, dra;
    tom, tomt, ledig, ikke flere kort, ikke mer kort;
    med vilje, frivillig, selv om;
    en gang til, igjen, ny tur, ekstra tur;
    rope, si, sier, skrike;
    slå, slår, klaske, klappe, smekke;
    dele, dele ut, utdeling, legge opp, sette opp, oppsett, starte med;
    snu, snur, snudd;
    stokke, blande;
    mange, antall;
    bytte, skifte, veksle;
    velge, valgte, bestemme;
    sjanse, sjansekort, gamble, prøve lykken;
    tape, tapte, taperen;
    kortstokk, kortstokken, kortleik;
    råd, tips, triks, strategi, taktikk, bedre;
    datamaskin, data, maskin, robot;
    storskjerm, projektor, prosjektor, tavle, smartboard;
    oppdrag, lekse;
    poeng, poengtelling, score;
    personer, spillere, folk, stykker, stk, deltakere, * spillere;
    forskjell, forskjellig, ulik;
    utskrift, skrive ut, printe, pdf;
    oppgaveark, arbeidsark, fasit, svarark, løsningsark;
    lærer, skole, undervisning;
    øve, øving, trene;
    uten nett, offline, uten internett, wifi;
    husregler, husregel, variant, egne regler
