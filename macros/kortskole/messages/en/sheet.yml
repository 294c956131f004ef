# The lines of a rule sheet that say more than the rule's own line, or depend on house rules.
# A key lists the settings under which its sentence is printed. {rule} is the rule's own line,
# and {switch} says what those settings mean. A house rule that has a key of its own in a line
# leaves the {rule} of the line's other keys as usual.
speed:
  setup:
    always: Shuffle. Each player gets a hand of 5 and a face-down draw pile of 15. The rest lie face down in the middle, in piles of 5, 1, 1 and 5. The piles of 5 are the reserves.
  start:
    always: Turn up the two single cards at the same time. They begin the two centre piles.
  one-rank:
    always: "{rule} Suits don't matter."
  same-rank:
    same_rank: "{switch} Rank means the number or letter."
    same_rank:off: "{switch} Rank means the number or letter."
  stall:
    always: Stuck? Wait. When you have both drawn all you may and are both stuck, turn the top card of each reserve onto its centre pile.
  reshuffle:
    always: Both stuck and no reserves? Leave the two top cards, and shuffle those under them into two new reserves.
  win:
    victory_call:off: "{rule}"
    victory_call: The first to shout “Stress!” with no hand and no draw pile left wins.
  call: {always: ""}
spit:
  setup:
    always: Shuffle, and take 26 cards each. Lay out piles of 1, 2, 3, 4 and 5 cards, with each top card face up. The rest is your face-down reserve.
  own-cards:
    always: "{rule} Turn up the card beneath. There are no turns, so play on either centre pile as soon as you can."
  one-rank:
    always: "{rule} The ace is next to both the king and the two. Suits don't matter."
    same_rank: The same rank fits too.
    same_rank:off: The same rank does not fit.
  spaces: {always: "{rule}", stack_ranks: ""}
  stack: {stack_ranks: "{rule} You never have to."}
  slap:
    always: The round ends when someone's five piles are gone, or you are both stuck with no reserves. Slap the smaller centre pile! The first to slap has it, and the other player takes the other. Shuffle all your cards and lay out again.
  few-cards:
    always: "{rule} Whoever plays all their cards takes nothing, and the other takes the pile. If you both get stuck, the one with more cards left takes it."
vandtia:
  setup:
    always: Shuffle. Everyone gets three hidden cards face down, three open cards on top of those, and a hand of three. The rest is the stock. Six or more players use two decks.
    jokers: Keep two jokers in each deck.
  start:
    always: "{rule} In a tie, hearts is lowest."
    start_from_three: Twos and tens count as high here.
    jokers: Jokers are highest.
  turns:
    reverse:off: "{rule}"
    reverse: Take turns. Play starts clockwise.
  equal-or-higher:
    always: "{rule} Anything fits an empty pile."
  ace:
    sevens_reset:off: "{rule}"
    sevens_reset: "{rule}"
  refill:
    always: After you play, draw until you have three cards, while the stock lasts.
  chance:
    always: "{rule}"
    no_chance:off: If it doesn't fit, take it and the whole pile.
    free_chance: "{switch}"
    free_pickup: ""
  pick-up:
    always: "{rule} That ends your turn."
    free_pickup: You may also take the pile by choice, but not in place of a hidden card.
  two:
    always: "{rule}"
    two_plays_again: You go again.
    two_plays_again:off: Then it is the next player's turn.
  ten:
    always: A ten goes on anything and burns the pile, which leaves the game. You go again.
  several:
    always: Cards of the same rank (number or letter) may be played together.
  four-of-a-kind:
    always: "{rule}"
    four_across_turns: They may come one by one.
    four_across_turns:off: They must be played at once.
  seven:
    sevens_reset: "{switch} The turn passes."
  lower: {lower: "{rule} Cards that go on anything still do."}
  see-through: {see_through: "{rule} Four of a kind count through it."}
  skip: {skip: "{rule} Two at once skip two players."}
  reverse: {reverse: "{rule} Several at once turn it once."}
  joker: {jokers: "{rule}"}
  hidden-cards:
    always: "{rule} If it doesn't fit, take it and the pile."
    hidden_must_beat: The same rank does not fit, unless the card goes on anything.
  last-card:
    finish_on_special: You may go out on any card.
    finish_on_special:off sevens_reset:off: "{rule} Take the pile instead."
    finish_on_special:off sevens_reset: "{rule} Take the pile instead."
  blocked:
    finish_on_special:off: "{rule}"
  win:
    always: "{rule}"
    play_to_last: The others play on, and the last one left loses.
eights:
  setup:
    always: Shuffle. Everyone gets five cards. Turn up one card to begin the pile. The rest is the stock. An eight that is turned up is just a card of its own suit.
  match:
    always: Play a card with the same suit, or the same number or letter, as the top card.
  eight:
    always: An eight goes on anything, and you name a suit. The next card must have that suit, or be an eight.
  draw:
    free_draw:off: No card that fits? Draw from the stock, and play the first card that does.
    free_draw: You may draw from the stock, one card at a time, even when a card fits.
    draw_limit: "{switch}"
    draw_limit:off: There is no limit to how many you draw.
  pass:
    free_draw:off: "{rule}"
    free_draw: You may pass once you have drawn a card, or if there is nothing to draw.
  reshuffle:
    always: Is the stock empty when you draw? Shuffle the cards under the top card into a new one.
  several:
    several:off: "{switch}"
    several: "{switch} The first must fit, and the last ends on top."
  last-card:
    finish_on_eight: "{switch}"
    finish_on_eight:off: "{switch} With only an eight left, you must draw."
  points:
    always: For a longer match, count the cards left in your hand. An eight is 50, a ten, jack, queen or king 10, an ace 1, and the others their number. When someone reaches 100, the lowest total wins.
