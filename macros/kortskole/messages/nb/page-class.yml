# The form that makes an assignment.
assign_practice: øving
assign_practice_how: To oppgaver om hver regel du krysser av for. Hver elev får sine egne kort.
assign_first_game: Et første spill mot maskinen, med tips underveis
assign_one_game: "1 spill, omtrent {minutes} minutter."
assign_own: Dine egne oppgaver
assign_make: Lag en oppgave
assign_paste: Lim inn lenken til en oppgave
assign_unread: En oppgave fra en lenke
assign_no_task: Dette er ikke en lenke til en oppgave.
assign_most_own: "Et oppdrag har plass til {most} egne oppgaver."
assign_title_hint: Skriv klassen i tittelen, for eksempel «4B, uke 12», så blandes ikke resultatene med andres.
assign_fine_code: Lenken er lang, så koden er vanskelig å skanne på avstand. Vis den stort, eller send lenken.

# The pupil's result card.
result_show: Resultat
result_so_far: Resultatet ditt så langt
result_go_on: Fortsett med oppgavene
result_name: Fornavnet eller nummeret ditt
result_name_first: Skriv det, så får du en kode som du kan levere.
result_hand_in: La læreren skanne koden, eller send lenken.
result_no_link: Denne nettleseren får ikke laget lenken. Vis dette kortet til læreren.
result_not_sent: Ingenting sendes noe sted. Bare den som får koden eller lenken, kan se kortet ditt.
result_whose: "{name} jobbet med dette {date}. Er det ikke deg?"
result_whose_unnamed: "Noen jobbet med dette {date}. Var det ikke deg?"
result_keep: Nei, behold
result_first: Riktig på første forsøk
result_helped: Riktig med hjelp
result_missed: Ikke ennå
result_ahead: "Ikke ennå: har oppgaver igjen"
result_share: "{first} av {total} på første forsøk"
result_open: Ikke gjort
result_one_wrong: "1 feil"
result_wrong: "{count} feil"
result_first_game: "Et første spill: {game}"
result_practice: "Øving: {rule}"
result_own_task: "Lærerens oppgave {number}"
result_left_out: "{task} er ikke med."

# The teacher's overview.
class_empty: Ingen kort er levert ennå.
class_make: Lag et oppdrag
class_one_pupil: "1 elev"
class_pupils: "{count} elever"
class_table: Elever og regler
class_pupil: Elev
class_date: Dato
class_tasks: Oppgaver
class_first_game: Første spill
class_played: Spilt
class_not_asked: Ikke spurt
class_missed_by: Antall som bommet
class_key: Å bomme på en regel er å trenge hjelp, svare feil eller hoppe over. 1/2 under et tegn betyr at én av to oppgaver var riktig på første forsøk. Et kort er ikke noe bevis mot juks.
class_most_missed: Regelen som flest bommet på
class_most_missed_tie: Reglene som flest bommet på
class_missed_count: "{missed} av {tried} bommet."
class_more_tied: "Andre regler som like mange bommet på: {count}."
class_none_missed: Ingen har bommet på noen regel.
class_none_tried: Ingen er ferdig med oppgavene til noen regel ennå.
class_project: Vis en oppgave på storskjerm
class_follow_up: Lag et oppfølgingsoppdrag
class_follow_up_title: "Oppfølging: {about}"
class_csv: Last ned til regneark (CSV)
class_take_in: Ta inn kort
class_paste: Skann koden til en elev med kamera-appen på denne enheten, eller lim inn lenker her. Det gjør ikke noe om det står annen tekst rundt dem.
class_take: Legg til kortene
class_one_new: "Kortet fra {name} er lagt til."
class_one_later: "Kortet fra {name} erstatter det forrige."
class_one_same: "Du har allerede dette kortet fra {name}."
class_one_earlier: "Du har allerede et nyere kort fra {name}."
class_one_no_room: "Kortet fra {name} er ikke lagt til, for det er bare plass til {most}. Slett resultatene fra et gammelt oppdrag."
class_many_new: "Nye kort: {count}."
class_many_later: "Kort som erstatter et eldre: {count}."
class_many_same: "Kort du hadde fra før: {count}."
class_many_earlier: "Kort som er eldre enn det du har: {count}."
class_many_no_room: "Kort det ikke er plass til: {count}. Grensen er {most}, så slett resultatene fra et gammelt oppdrag."
class_renamed: "På det forrige kortet fra {name} sto navnet {before}."
class_several: "De hører til {count} oppdrag."
class_line: "Linje {line}: {fault}"
class_cut: Dette kortet er kuttet av. Hent hele på nytt.
class_damaged: Dette kortet er ødelagt. Hent det på nytt.
class_oversized: Dette er for stort til å være et resultatkort.
class_newer: Dette kortet er fra en nyere utgave av nettstedet. Gå på nett, last siden på nytt, og prøv igjen.
class_unsupported: Denne nettleseren er for gammel til å lese kort.
class_more_faults: "Andre kort som ikke kunne leses: {count}."
class_no_cards: "Det er ingen resultatkort i denne teksten. Lenken til et kort inneholder «#card=»."
class_text_too_long: Teksten er for lang. Lim inn litt om gangen.
class_keeping: Ta vare på eller slett
class_unfiled: "Kort som bare ligger i denne nettleseren: {count}. Safari sletter dem etter en uke uten besøk."
class_save: Lagre i en fil
class_read: Les inn en fil
class_file_name: Klassens resultater
class_file_too_large: Filen er for stor til å være en resultatfil.
class_file_unread: Filen kunne ikke åpnes.
class_file_newer: Filen er fra en nyere utgave av nettstedet. Gå på nett, last siden på nytt, og prøv igjen.
class_file_no_cards: Det er ingen resultatkort i filen. Velg en som er laget med «Lagre i en fil».
class_storage_blocked: Denne nettleseren lagrer ingenting, så resultatene forsvinner når du forlater siden. Lagre dem i en fil.
class_storage_full: Lagringsplassen i nettleseren er full, så de siste endringene forsvinner når du forlater siden. Lagre i en fil, og slett gamle resultater.
class_storage_damaged: Resultatene i denne nettleseren er ødelagt, så nye kort blir ikke lagret. Lagre dem i en fil, slett resultatene, og les inn filene dine igjen.
class_storage_newer: Resultatene i denne nettleseren er fra en nyere utgave av nettstedet, så nye kort blir ikke lagret. Gå på nett, og last siden på nytt.
class_remove: "Fjern kortet fra {name}"
class_remove_short: Fjern
class_remove_question: "Vil du fjerne kortet fra {name}?"
class_removed: "Kortet fra {name} er fjernet."
class_delete: Slett resultatene
class_delete_question: Vil du slette resultatene fra denne nettleseren? Filer du har lagret, blir liggende.
class_delete_shown: Slett for dette oppdraget
class_delete_all: Slett alle
class_deleted: Resultatene er slettet.
