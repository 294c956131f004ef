questions:
  last:
    title: Do I win with this card?
    inputs: {card: {prompt: Tap the last card in your hand.}}
  draw: {short: May I draw?, title: May I draw a card?}
inputs:
  cards: {label: Both hands, prompt: Tap every card in both hands.}
  short:
    label: Can draw
    prompt: Has anyone a draw pile and under five cards?
    options: {nobody: Nobody, someone: Someone}
  reserves:
    label: Reserves
    prompt: Are there cards in the reserves?
    options: {left: Cards left, gone: Empty}
  draw:
    label: Draw pile
    prompt: Are there cards in your draw pile?
    options: {left: Cards left, gone: Empty}
  held: {label: In my hand, prompt: How many cards are in your hand?}
answers: {shout: Only if you shout!}
why:
  can_draw: Nobody is stuck while they can still draw.
  all_gone: The card fits, and you have no others.
  nothing_left: You have no cards left at all.
then:
  can_draw: Fill your hands first, and look again.
  shuffled: First shuffle the cards under the two top cards into new reserves.
  won: You win the round!
  shout: The first with no cards to shout “Stress!” wins.
  draw_on: The card stays. Draw and play on.
  fill_hand: Draw until you hold five, or the pile runs out.
  play_or_wait: Play a card if you can, or else wait.
impossible:
  hands_are_full: Ten cards make two full hands, so nobody has fewer than five.
