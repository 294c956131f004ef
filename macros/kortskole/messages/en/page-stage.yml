# The projector's practice tasks, own tasks on a worksheet, and a printed table in words.
kit_fresh_tasks: fresh tasks on one rule
kit_left_out: "Task {number} in the link is left out."
kit_other_game: "It is about {game}, which has a worksheet of its own."
kit_no_question: It is a worked example, with nothing to fill in.
kit_too_many: "A worksheet takes {most} tasks. The rest are left out."
kit_table: A card table
kit_on_top: "{card} on top"
kit_you: You
