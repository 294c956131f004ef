name: Whims
rules: {turns: Do one thing on your turn., wish: The next card must be as wished., win: The first with no cards wins.}
zones: {bin: the bin}
labels: {bin: Bin}
buttons: {nudge: "Nudge player {number}", wish: Make a wish}
facts:
  wish: {high: High card next, low: Low card next}
  nudged: "Last nudged: {value}"
  nudges: {one: 1 nudge, many: "{count} nudges"}
words: {high: a high card, low: a low card}
switches:
  jokers: {name: Jokers, with: "The deck has {value} jokers."}
  reverse: {name: Reverse, with: "Any {value} turns the direction.", without: Play always goes clockwise.}
refusals:
  only_jokers: A wish goes with a joker.
  not_wished: "{card} is not what was wished for."
  no_stock: The stock is empty.
events:
  binned: {you: "You bin {cards}.", other: "{who} bins {cards}.", unseen: {you: You bin a card., other: "{who} bins a card."}}
  nudged: {you: "You nudge {whom}.", other: "{who} nudges {whom}."}
  wished: {you: "You wish for {wish}.", other: "{who} wishes for {wish}."}
