# "How do you play?" and "Our rules".
house_rules: House rules
house_how: How do you play?
house_usual: The usual rules
house_usual_differs: The game as it is, with no house rules.
house_site: This site's rules
house_site_way: This is how we play on this site.
house_site_rule: This site plays this way. It counts instead of the usual rule.
house_exact: "You play by: {name}."
house_nearest: "Nearest to “{name}”, but with:"
house_undo: Bring back the rules we had
house_off: "off"
house_powers: What the cards do
house_tap: Tap a card to choose its power.
house_what_does: What does {card} do?
house_which_card: Which card has the power “{name}”?
house_no_power: Nothing special
house_left_out: We play without it
house_always: This card always has that power.
house_moves_from: Moves here from {card}.
house_moved: “{name}” has moved from {old} to {card}.
house_replaced: “{name}” takes the place of “{other}”. A card can be given only one power.
house_brought: The jokers are now in the game too.
house_taken: With no jokers, “{other}” is off too.
house_two_powers: “{name}” is off, since {card} already has the power “{other}”.
house_lacks_jokers: “{name}” is off, since it was given to the joker and there are no jokers.
house_saved_clash: Some of your saved house rules don't go together.
house_more: "More rules ({count})"
house_ours: Our rules
house_name: Give your rules a name
house_name_example: Grandma's rules
house_share: Link and QR code
house_sheet: Sheet to print
house_learn_site: These lessons use this site's rules. Practice and whole games use your house rules.
