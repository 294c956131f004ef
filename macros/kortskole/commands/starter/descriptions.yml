# What an editor shows beside each word of a lesson. The games' catalogues describe their own rules.
kinds:
  play: The reader makes moves until a goal holds.
  deal: The reader deals the cards.
  predict: The reader says what fits, or what happens next.
  example: The reader steps through a narrated game.

keys:
  kind: What the reader does. It is “play” unless given.
  game: The game that is played.
  teaches: The id of the rule that the scenario teaches.
  rules: House rules that the scenario fixes. The reader's choice decides the rest.
  under: Other versions of the scenario, by house rule. Each has the keys that differ.
  position: Where the cards lie. Each pile is written bottom first.
  seats: The number of players in a fresh deal, in place of “position”.
  seed: Picks the shuffle. The same number always gives the same cards.
  task: What the reader is asked to do. A phone has room for about 65 characters.
  solved: The takeaway, shown on success. A phone has room for about 100 characters.
  goal: What must hold for the task to be done.
  steps: Several tasks in a row, or the steps of an example.
  opponent: How the other seats behave. They stand still unless this is given.
  mistakes: Wrong moves, which the build checks are refused.
  try: The wrong move, as in “play 4C”.
  refused: The id of the rule that refuses the move.
  after: Moves to make first. “wait” is “I can't play”.
  deal: The zones that the reader deals. The rest are dealt already.
  ask: The question. The engine works out the answer.
  pile: The one pile that “fits” asks about.
  moves: The moves that the question is about.
  choices: The answers to pick from. Exactly one must hold.
  text: The answer as the reader sees it. A phone has room for about 25 characters.
  if: The goal that holds if this answer is right.
  reveal: Zones to lay face up.
  do: A move or a list of them, as in “2 play 8H 1”. Without a seat it is the reader's.
  say: A comment on the step.
  when: The moment at which the moves are made.

position:
  fill: Deal the omitted zones as at a real table. Write "" to keep one empty.
  players: Each seat's cards. The reader has the first.
  seed: Picks the shuffle of the fillers.
  pile: Cards, bottom first, as in 7S 10H. “?x3” is three unnamed cards, and needs quotes.
  row: "{count} piles, each bottom first. Write \"\" for an empty one."

marks:
  started: Whether the first cards have been turned. It is true unless given.
  clockwise: Whether play goes clockwise. It is true unless given.
  called: The seat that has shouted.
  lone_pile: The centre pile that the only player with a reserve has chosen.
  turn: The seat whose turn it is, or “swap” before play begins. It is 1 unless given.
  ready: The seats that have said “Ready”.
  out: The seats that have gone out, in order.
  suit: The suit that was named with the eight on top, as S, H, D or C.
  drawn: How many cards have been drawn in this turn. It is 0 unless given.

goals:
  all: All these goals hold together.
  any: At least one of these goals holds.
  in_order: These goals hold one after another.
  never: This goal has not held. Use it inside “all”.
  within: A goal is met within so many of the reader's moves.
  count: A zone has so many cards.
  top: A zone's top card is this card, or has this rank.
  has: A zone holds all these cards.
  turn: It is this seat's turn.
  stuck: This seat is stuck.
  fact: "The position has these values, as in {suit: D}."
  outcome: The game is over, with these results. A winner of null is a draw.

states:
  zone: The zone to look at.
  is: Exactly so many cards.
  at_least: So many cards or more.
  at_most: So many cards or fewer.
  card: One card or several, as in 7S 10H.
  rank: A rank, from 2 to A.
  moves: The most moves that the reader may use.
  goal: The goal to meet in time.

filters:
  seat: The seat that did it, or “any”. It is the reader's unless given.
  card: These cards were among those that moved.
  rank: A card of this rank moved.
  count: Exactly so many cards moved.
  by: The id of the rule that made it happen.
  from: A card left this zone.
  to: A card came to this zone.
  times: How often it must happen. Once, unless given.
  suit: This suit was named, as S, H, D or C.

events:
  began: Play has begun.
  blocked: The game has ended with no winner.
  burned: The pile has been burned.
  called: A player has shouted to win.
  claimed: A centre pile has been taken.
  drew: A card has been drawn.
  kept_turn: A player goes again.
  skipped: A player misses a turn.
  reversed: The direction of play has turned.
  laid_out: The cards have been laid out for a new round.
  lost: A player has lost.
  named: A suit has been named.
  passed: A player has passed.
  picked_up: The pile has been picked up.
  played: A card has been played.
  readied: A player has said “Ready”.
  round_ended: The round has ended.
  shifted: A card has been moved to an empty place.
  shuffled: Cards have been shuffled into new reserves, or a new stock.
  swapped: A hand card and an open card have changed places.
  turned: A face-down card has been turned.
  uncovered: The card beneath has been turned up.
  waited: The reader has said “I can't play”.
  went_out: A player has no cards left.
  won: A player has won.

opponents:
  still: The other seats never move.
  computer: The computer plays for the other seats.

cues:
  move: After the reader's move.
  wait: When the reader has no move and says so.
  race: Just ahead of the reader's move to the same pile.

asks:
  fits: The reader picks all their cards that can be played.
  allowed: The reader says whether the one move in “moves” is allowed.
  turn: The reader says whose turn it is after “moves”.
  choices: The reader picks what happens after “moves”, from “choices”.
