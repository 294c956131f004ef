name: Dash
rules: {one-rank: Play one rank up or down., stall: Both stuck? Turn a card., win: The first with no cards wins.}
refusals: {no_flip: No card can be turned now.}
events: {turned: "{cards} is turned."}
