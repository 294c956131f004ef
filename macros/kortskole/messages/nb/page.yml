# The words round the table.
language: Norsk
read_in_language: Les på norsk
browser_codes: nb nn no
search: Søk
not_found: Denne siden finnes ikke i kortstokken
go_home: Gå til forsiden

tabs: Oppgavene i denne leksjonen
tab: Oppgave
hint: Hint
more_hint: Mer
undo: Angre
restart: Start på nytt
next: Neste
back: Ett steg tilbake
forward: Ett steg fram
autoplay: Spill av
pause: Pause
take_over: Prøv herfra
step_link: Lenke til dette steget
why: Hvorfor?
read_rule: Les regelen
close: Lukk
go_to_lesson: Gå til leksjonen
solved: Du klarte det!

how_to_move: Trykk på et kort og så der det skal, eller dra det dit. Kort med baksiden opp trenger bare ett trykk.
how_to_deal: Trykk på en plass for å dele ut et kort. Hold inne for flere. Trykk så «Sjekk».
how_to_pick: Trykk på kortene du velger, og så på Sjekk.
how_to_choose: Se på bordet, og velg et svar nedenfor.
how_to_step: Trykk på pilen for å se det første trekket.
pick_first: Trykk først på et av dine egne kort.
undone: Trekket er angret.
restarted: Kortene ligger som da du begynte.
kept: Trekket ditt er notert! Det sjekkes så snart bordet er klart.
loading: Gjør klart bordet …
wake: Gjør klart bordet
crashed: Noe gikk galt, så trekket ble ikke gjort. Prøv en gang til.
no_script: JavaScript er slått av, så kortene kan ikke flyttes.
no_engine: Kortbordet kunne ikke lastes inn, så kortene kan ikke flyttes.
retry: Prøv igjen
broke_off: En nedlasting ble avbrutt, så bare de vanlige trekkene kan sjekkes. Er du på nett?
too_old: Denne nettleseren er for gammel for hele spill og dommeren. De vanlige trekkene i leksjonene virker likevel.
needs_engine: Det trekket kan ikke sjekkes akkurat nå. Prøv et annet, eller be om et hint.
solution: "Slik løser du den:"

offline_title: Du er uten nett
offline_text: Denne siden er ikke lagret på enheten. Leksjonene og spillene som er lagret, virker fortsatt.
new_release: Det finnes en nyere utgave av nettstedet.
reload: Vis den
host_diverted: Dette er kopien som er lagret på denne enheten. Adressen til nettstedet fører nå til en annen side.
see_host: Gå dit
offline_save: "Lagre for bruk uten nett ({size} MB)"
offline_saving: Lagrer for bruk uten nett …
offline_progress: "{done} av {size} MB"
offline_saved: ✓ Lagret. Nå virker nettstedet på denne enheten uten nett.
offline_broke_off: Lagringen ble avbrutt. Er du på nett?
offline_full: Det er ikke nok plass på denne enheten.

in_force: "Med dine husregler:"
in_force_goes_first: Dette gjelder der teksten sier noe annet.
rules_changed: Husreglene har endret oppgaven, så den starter på nytt.
fixed_with: Denne oppgaven spilles med husregelen
fixed_without: Denne oppgaven spilles uten husregelen
house_rule: Husregel
changed: Du har endret denne. Din regel gjelder i stedet for den vanlige.
usual_rules: Tilbake til de vanlige reglene
rules_from_link: Lenken velger husregler denne gangen.
own_rules: Bruk mine egne

aside: Flere regler, til når du trenger dem
elsewhere: Spill du kan se på, steg for steg
done: ferdig
progress: "{done} av {total} oppgaver er løst."
progress_not_kept: Nye haker blir ikke lagret i denne nettleseren.
clear_progress: Slett framgangen min
confirm_clear: Vil du fjerne alle hakene dine, i alle spillene?
