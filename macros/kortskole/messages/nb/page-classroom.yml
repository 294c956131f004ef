# The class kit: projector, embed, assignments and sheets to print.
kit_needs_script: Denne siden trenger JavaScript. Leksjonene og arkene til utskrift kan leses uten.
kit_not_loaded: Siden kunne ikke lastes helt inn.
kit_ignored: "Vi forsto ikke denne delen av lenken, og hoppet over den:"
kit_not_fetched: Oppgaven kunne ikke lastes inn.
kit_house_rules: "Husregler:"
kit_choose: Velg en oppgave å vise.
kit_lessons: leksjoner
kit_questions: spørsmål
kit_more: Les mer på nettstedet

kit_projector: Vis på storskjerm
kit_held_back: Hva tror dere?
kit_show_answer: Vis svaret
kit_show_move: Vis neste trekk
kit_next_task: Neste oppgave
kit_astray: Herfra får dere ikke løst oppgaven. Gå ett steg tilbake, eller start på nytt.
kit_all_tasks: Alle oppgaver
kit_show_code: Del, eller vis QR-koden
kit_full_screen: Fullskjerm

kit_assignment: Oppdrag
kit_ready_made: Oppdrag på 15 minutter
kit_ready_made_title: "{game} på 15 minutter"
kit_step_tasks: 1. Kryss av for oppgaver
kit_step_rules: 2. Velg husregler, hvis dere har noen
kit_step_link: 3. Del ut lenken
kit_none_ticked: Ingen oppgaver er valgt.
kit_one_ticked: 1 oppgave, et minutt eller to.
kit_ticked: "{count} oppgaver, omtrent {minutes} minutter."
kit_untick: Fjern alle
kit_tick_first: Lenken og QR-koden dukker opp her når du har valgt en oppgave.
kit_title: Tittel (valgfritt)
kit_link: Lenken til elevene
kit_try: Prøv selv

kit_no_tasks: Denne lenken har ingen oppgaver. Be læreren om å få den på nytt, eller ta et av disse oppdragene.
kit_place: "Oppgave {number} av {total}"
kit_skip: Hopp over
kit_afresh: Begynn forfra
kit_next_pupil: Begynn forfra for neste elev
kit_confirm_afresh: Vil du slette navnet, resultatene og hakene fra dette oppdraget og begynne på første oppgave?
kit_resumed: Noen har alt begynt på dette oppdraget. Var det ikke deg?
kit_not_kept: Denne nettleseren kan ikke lagre hvor langt du har kommet, så la siden stå åpen.
kit_result: Resultatet ditt
kit_all_solved: Du løste alle!
kit_show_teacher: Vis dette kortet til læreren. Det sendes ikke noe sted.
kit_solved: Løst
kit_skipped: Hoppet over
kit_hints_used: Hint brukt
kit_one_hint: 1 hint
kit_hints: "{count} hint"

kit_whole_game: Spill et helt parti
kit_rule_sheet: Regelark
kit_worksheet: Oppgaveark
kit_print: Skriv ut
kit_scan: Skann og prøv på skjermen.
kit_sheet_lead: "Reglene, for {players} spillere. Uten jokere."
kit_sheet_lead_jokers: "Reglene, for {players} spillere. Med jokere."
kit_legend: ★ betyr at dette er en husregel vi har avtalt.
kit_name: "Navn:"
kit_here: "I denne oppgaven:"
kit_circle: Sett ring rundt kortene.
kit_write: "Skriv trekkene i rekkefølge:"
kit_key: Fasit
kit_key_lead: Der oppgaven er å legge kort, vises én løsning. Andre kan også være riktige.
kit_key_working: Regner ut svarene …
kit_key_wake: Regn ut svarene
kit_key_failed: Svarene kunne ikke regnes ut.
kit_answer_is: "Svaret: {choice}"
kit_no_solution: Fant ingen løsning med disse husreglene. Hopp over denne oppgaven.
