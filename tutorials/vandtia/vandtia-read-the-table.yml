game: vandtia
teaches: vandtia.pick-up
position:
  players:
    - {hand: 6D JC KH, open: 8S 9H QS, hidden: "?x3"}
    - {open: 9S JD, hidden: "?x3"}
  pile: 3C 3D 4H 5S
  burned: "?x34"
opponent: computer
task:
  en: Look at their open cards. Make the other player take the pile!
  nb: Se på de åpne kortene. Få motspilleren til å ta bunken!
goal: {within: {moves: 1, goal: {picked_up: {seat: 2}}}}
solved:
  en: A jack is not enough, but the king beats both open cards.
  nb: En knekt er ikke nok, men kongen slår begge de åpne kortene.
# The takeaway still holds, so the rule's sentence is not to replace it.
under:
  no_chance free_pickup: {}
  no_chance: {}
  free_pickup: {}
