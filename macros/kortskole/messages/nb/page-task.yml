# En oppgave som kom i en lenke, og veien til å lage en. Tekstene i selve verktøyet står i task-making.yml.
task_senders: Teksten er avsenderens, ikke nettstedets.
task_in_game: En oppgave i {game}
task_from_here: Lag en oppgave herfra
task_from_here_failed: Det gikk ikke. Prøv igjen
task_link_cut: Lenken til oppgaven er kuttet. Be avsenderen om hele lenken.
task_link_damaged: Lenken til oppgaven er ødelagt. Be avsenderen om en ny.
task_link_large: Oppgaven er større enn en lenke kan romme, så den ble ikke åpnet.
task_link_newer: Oppgaven er laget med en nyere utgave av nettstedet. Koble til nettet, og last inn siden på nytt.
task_link_old: Denne nettleseren er for gammel til å åpne en oppgave fra en lenke.
task_link_game: Oppgaven hører til et spill som ikke finnes på dette nettstedet.
task_link_unplayable: Oppgaven kan ikke spilles etter reglene på dette nettstedet. Be avsenderen lage den på nytt.
task_none: Denne siden åpner en oppgave som noen har laget. Bruk hele lenken du fikk.
task_make: Lag din egen oppgave
task_edit: Endre en kopi
unsaved_tasks: oppgavene dine
