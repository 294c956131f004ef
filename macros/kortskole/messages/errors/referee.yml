card_count: "This takes from {least} to {most} cards, not {found}."
when_not_earlier: "“when” names {value}, which is not an earlier input of its question, so this input would never be asked for."
