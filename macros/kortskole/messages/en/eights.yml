name: Crazy Eights
search_names: Crazy Eights, crazy 8, Vri åtter, vri åtte, vri 8, Olsen, Vändåtta, vendåtter, Mau Mau
aim: Take turns, follow the top card, and be the first with no cards!
buttons: {pass: Pass, wait: Wait}
facts:
  suit: "{value}"
  drawn: {one: 1 card drawn, many: "{count} cards drawn"}
choose: {play: Which suit must come next?}
choosing: {play: "{move} and name {choice}"}

switches:
  several:
    name: Several at once
    with: Cards of one rank may be played together, except eights.
    without: You play one card at a time.
  finish_on_eight:
    name: Go out on an eight
    with: Your last card may be an eight.
    without: Your last card may not be an eight.
  draw_limit:
    name: Most cards to draw
    with: {one: You draw at most one card in a turn., many: "You draw at most {value} cards in a turn."}
    without: There is no limit to how many cards you draw in a turn.
    values: {"off": No limit}
  free_draw:
    name: Draw freely
    with: You may draw even when a card fits, and pass once you have drawn.
    without: You draw only when no card of yours fits.

rules:
  setup: Everyone gets five cards. One is turned up, and the rest is the stock.
  turns: Take turns, clockwise. Your turn ends when you play or pass.
  own-cards: Play only cards from your own hand.
  match: Play a card with the same suit or the same rank as the top card.
  eight: An eight goes on anything, and you name the suit that must come next.
  draw: No card that fits? Draw from the stock, one card at a time.
  pass: If nothing fits and you may draw no more, you pass.
  reshuffle: When the stock is empty, the cards under the top card become a new one.
  several: With this house rule, cards of one rank may be played together.
  last-card: Some families don't let you go out on an eight.
  win: The first player with no cards wins.
  points: In a match you count the cards left in your hand. The lowest total wins.

# What is said in place of a text, under a house rule that overturns it.
under:
  several:
    rules: {several: "Cards of one rank may be played together, except eights."}
  finish_on_eight:off:
    rules: {last-card: You can't go out on an eight.}
  draw_limit:1:
    rules: {draw: "No card that fits? Draw one card from the stock."}
    coach: {draw: {drew: "With no card that fits, you draw one card from the stock."}}
    under:
      free_draw:
        rules: {draw: "You may draw one card from the stock, even when a card fits."}
  draw_limit:off:
    rules: {pass: "If nothing fits and there is nothing left to draw, you pass."}
    under:
      free_draw:
        rules: {pass: "You may pass once you have drawn a card, or if there is nothing to draw."}
  free_draw:
    rules:
      draw: You may draw from the stock, one card at a time, even when a card fits.
      pass: "You may pass once you have drawn a card, or if there is nothing to draw."

refusals:
  no_match: "{card} can't go on {top}. It needs the same suit or rank."
  first_no_match: "The first card must fit, and {card} can't go on {top}."
  not_the_suit: "{card} doesn't fit. The suit is now {suit}."
  no_suit: "Name a suit when you play {card}."
  not_an_eight: "You can't name a suit with {card}. Only eights do that."
  one_at_a_time: Play one card at a time.
  mixed_ranks: "{card} and {stray} can't go together. Their ranks differ."
  several_eights: Eights are played one at a time.
  barred: "You can't go out on {card}."
  draw_with_play: "No need to draw. You can play {card}."
  drawn_enough: {one: You have drawn your card. No more this turn., many: "You have drawn {count} cards. No more this turn."}
  nothing_to_draw: There are no cards left to draw.
  pass_with_play: "You can't pass, because {card} fits."
  draw_first: You can't pass yet. Draw a card first.
  draw_again: You can't pass yet. Draw another card.

events:
  named: {you: "You name {suit}.", other: "{who} names {suit}."}
  shuffled: The cards under the top card are shuffled into a new stock.
  passed: {you: You pass., other: "{who} passes."}
  blocked: There is nothing to draw, and nobody can play. It's a draw.

# The coach's sentences, by rule and event. Each holds both before and after the move.
coach:
  match: {played: "{card} fits on {top}, since they have the same suit or the same rank."}
  eight:
    played: "An eight goes on anything, and whoever plays it names the suit that must come next."
  draw: {drew: "With no card that fits, you draw from the stock, one card at a time."}
  pass: {passed: "If nothing fits and you may draw no more, you pass."}
  reshuffle: {shuffled: "When the stock runs out, the cards under the top card become a new one."}
  several: {played: "{cards} have the same rank, so here they may go together."}
  win:
    won: {you: "You are the first with no cards, so you win!", other: "{who} is the first with no cards, and wins."}

moves: {draw: draw a card, pass: pass}
goals:
  named: Play so that you get to name a suit.
  played: {several: Get rid of more than one card with one move.}
sequels:
  shuffled: The pile is shuffled into a new stock
  no_shuffled: The pile stays as it is
