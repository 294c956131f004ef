# The projector's practice tasks, own tasks on a worksheet, and a printed table in words.
kit_fresh_tasks: nye oppgaver til én regel
kit_left_out: "Oppgave {number} i lenken er ikke tatt med."
kit_other_game: "Den handler om {game}, som har sitt eget oppgaveark."
kit_no_question: Den er et eksempel, uten noe å fylle ut.
kit_too_many: "Et oppgaveark har plass til {most} oppgaver. Resten er ikke tatt med."
kit_table: Et kortbord
kit_on_top: "{card} øverst"
kit_you: Du
