card_count: "This takes from {least} to {most} cards, not {found}."
