"""The ways to ask about a situation. Each gives a lesson, so the tutor judges the answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardrules.fields import Field
from cardrules.game import AnyGame
from cardrules.notation import Move
from cardrules.position import HouseRules, Position, Zone
from cardrules.practice.phrases import describe, sequel_label
from cardrules.practice.situations import GOES_ON, Sequel, Situation, Table, read_situation
from cardrules.practice.uses import (
    ANY_RULE,
    NEAR_MISS,
    USES,
    Trait,
    asked_cards,
    chance_of_guessing,
)
from cardrules.practice.varying import varied
from cardrules.shuffle import Dice
from cardrules.tutor import READER
from cardrules.tutor.exercise import WAIT
from cardrules.tutor.goals import WAITED
from cardrules.tutor.imagining import imagined
from cardrules.tutor.pointing import Pointer
from cardrules.tutor.quiet_rules import dealing_rule, racing_rule
from cardrules.wording import Catalogue, Wording, anchor

_WORLDS = 4
_TRIES = 2


class Task(NamedTuple):
    form: str
    lesson: dict[str, object]
    position: Position
    moves: Sequence[Move]
    """Those that show the answer when they are replayed: any wrong ones, and then a right one."""
    chance: float
    """Of a right guess."""
    look: Pointer | None = None
    """The cards and places that the question is about."""


def find_task(
    game: AnyGame, house: HouseRules, rule: str, stock: Field, seed: int, catalogue: Catalogue
) -> Task | None:
    """None if these house rules leave nothing to ask about the rule."""
    dice = Dice(seed * len(game.rules) + game.rules.index(rule))
    examiner = _Examiner(game, house, rule, stock, dice, catalogue)
    forms = (form for form in dice.mixed(_FORMS) for _ in range(_TRIES))
    return next(filter(None, (form(examiner) for form in forms)), None)


class _Examiner:
    """Sets tasks about one rule. A form gives None if the rule has no situation for it."""

    def __init__(
        self,
        game: AnyGame,
        house: HouseRules,
        rule: str,
        stock: Field,
        dice: Dice,
        catalogue: Catalogue,
    ) -> None:
        self.game, self.house, self.rule, self.stock, self.dice = game, house, rule, stock, dice
        self.seats = game.seat_counts[0]
        self.wording = Wording(catalogue, game.name, READER, self.seats)

    def allowed(self) -> Task | None:
        """Both answers are found before one is chosen, so that they come equally often."""
        no = next((each for each in self._found("refused") if self._words(each[0])), None)
        yes = next((each for each in self._found("allowed") if self._words(each[0])), None)
        if not no:
            return None
        if yes:
            situation = self._varied(*self.dice.pick([yes, no]))
            named = situation.move
        else:
            # The rule only forbids, so a legal move at the same table stands in.
            twins = self._twins
            found = next((each for each in self._found("refused") if twins(each[0])), None)
            if not found:
                return None
            refused = self._varied(*found, also=lambda each: bool(twins(each)))
            situation = self.dice.pick([refused, self.dice.pick(twins(refused))])
            named = refused.move
        table, move = situation.table, situation.move
        assert move
        assert named
        theirs = [z for z in table.other_hands if set(named.cards) & set(table.position[z])]
        if not (words := self._words(situation)):
            return None
        task = self.wording.say("practice.allowed", move=words[0])
        if self.rule == racing_rule(self.game) and table.lead:
            news = self.wording.say("practice.landed", seat=table.lead.seat, cards=table.lead.cards)
            task = f"{news} {task}"
        keys = {"kind": "predict", "ask": "allowed", "moves": move.action, "task": task}
        return self._task("allowed", table, keys, [move], 0.5, words[1], theirs)

    def fits(self) -> Task | None:
        if not (found := next(self._found("fits"), None)):
            return None
        situation = self._varied(*found)
        table, asked = situation.table, asked_cards(situation)
        assert situation.move
        carry = table.carry(situation.move)
        assert carry
        onto = table.seen.faces(carry.target)[-1:] or carry.target
        task = self.wording.say("practice.fits", onto=onto)
        keys = {"kind": "predict", "ask": "fits", "pile": str(carry.target), "task": task}
        wrong = [move for move, fits in asked.items() if not fits]
        return self._task("fits", table, keys, wrong, 1 / len(asked))

    def move(self) -> Task | None:
        if not (found := next(self._found("only_way"), None)):
            return None
        table = self._varied(*found).table
        kinds = dict.fromkeys(table.played(move).events[0].kind for move in table.legal)
        keys = {
            "goal": {"any": [*kinds] or [WAITED]},
            "opponent": "computer" if self.game.is_race else None,
            "task": self.wording.say("practice.move"),
        }
        wrong = [move for move in table.tries if move not in table.legal]
        chance = chance_of_guessing(table, len(table.legal) or 1)
        return self._task("move", table, keys, [*wrong[:1], *table.legal[:1]], chance)

    def goal(self) -> Task | None:
        for situation, trait, use in self._found("goal"):
            kind, is_only_cause = trait.detail
            keys = [f"goals.{kind}.{anchor(self.rule)}", *([f"goals.{kind}"] * is_only_cause)]
            if any(map(self.wording.has, keys)):
                table, move = self._varied(situation, trait, use)
                assert isinstance(move, Move)
                goal = {"within": {"moves": 1, "goal": {kind: {"by": self.rule}}}}
                lesson = {"goal": goal, "task": self.wording.say(*keys)}
                return self._task("goal", table, lesson, [move], 1 / len(table.legal))
        return None

    def sequel(self) -> Task | None:
        """One thing that follows by the rule, beside what follows from a move that looks alike."""
        for hit in self._found("follows"):
            labelled = self._labelled(hit[0])
            if by_rule := [sequel for sequel, rule in labelled.items() if rule == self.rule]:
                break
        else:
            return None
        first = self.dice.pick(by_rule)
        for other in (each for use in (NEAR_MISS, "follows") for each in self._found(use)):
            instead = self._labelled(other[0])
            if first not in instead and (rest := [s for s in instead if s not in labelled]):
                break
        else:
            return None
        found, right, wrong = self.dice.pick([(hit, first, rest[0]), (other, rest[0], first)])
        situation = self._varied(*found)
        table, move = situation.table, situation.move
        if not move or not (words := self._words(situation)):
            return None
        event, other_one = (wrong, right) if right == GOES_ON else (right, wrong)
        happens = {event[0]: {"seat": event[1] or "any"}}
        choices = [
            {"text": self._label(event), "if": happens},
            {"text": self._label(other_one), "if": {"never": happens}},
        ]
        task = self.wording.say("practice.sequel", move=words[0])
        keys = {"kind": "predict", "ask": "choices", "moves": move.action, "choices": choices}
        # Where the question is who, the other hands decide it too.
        reveal = table.other_hands if right[0] == wrong[0] else []
        return self._task("sequel", table, keys | {"task": task}, [move], 0.5, words[1], reveal)

    def deal(self) -> Task | None:
        if self.rule != dealing_rule(self.game):
            return None
        position = self.game.deal(self.seats, self.dice.below(1_000_000), self.house)
        deck = self.game.layout(position, READER, dealing=True).deck.zone
        setup = self.game.setup(self.seats)
        if not (zones := [zone for zone in setup if zone != deck and zone.seat in (READER, None)]):
            return None
        zone = self.dice.pick(zones)
        task = self.wording.say("practice.deal", zone=zone)
        keys = {"kind": "deal", "deal": str(zone), "bare": True, "task": task}
        return Task("deal", self._lesson(position, keys), position, [], 0.25)

    def _found(self, use: str) -> Iterator[tuple[Situation, Trait, str]]:
        """The stock's situations that serve this use under these house rules, in any order."""
        judged, rule = ("follows", ANY_RULE) if use == NEAR_MISS else (use, self.rule)
        for source in self.dice.mixed(self.stock[use].items()):
            if situation := read_situation(source, self.game, self.house):
                traits = [trait for trait in USES[judged](situation) if trait.rule == rule]
                yield from ((situation, trait, judged) for trait in self.dice.mixed(traits))

    def _varied(
        self,
        situation: Situation,
        trait: Trait,
        use: str,
        also: Callable[[Situation], bool] = lambda _: True,
    ) -> Situation:
        return varied(situation, lambda each: trait in USES[use](each) and also(each), self.dice)

    def _words(self, situation: Situation) -> tuple[str, Pointer] | None:
        return describe(self.wording, situation.table, situation.move) if situation.move else None

    def _twins(self, situation: Situation) -> list[Situation]:
        table, move = situation.table, situation.move
        alike = (m for m in table.legal if move and m.verb == move.verb and len(m.cards) < 2)
        return [Situation(table, each) for each in alike]

    def _label(self, sequel: Sequel) -> str | None:
        return sequel_label(self.wording, sequel, self.game.is_race)

    def _labelled(self, situation: Situation) -> dict[Sequel, str]:
        """What follows and has words. That play just goes on holds only if nothing else does."""
        known = {s: rule for s, rule in situation.sequels() if self._label(s)}
        return {s: rule for s, rule in known.items() if s != GOES_ON} or known

    def _task(
        self,
        form: str,
        table: Table,
        keys: Mapping[str, object],
        moves: Sequence[Move],
        chance: float,
        look: Pointer | None = None,
        reveal: Sequence[Zone] = (),
    ) -> Task | None:
        """None if the answer could be another, were the unseen cards dealt anew."""
        table.revealed = reveal
        worlds = imagined(self.game, table.position, table.sight(table.position), _WORLDS)
        answer = self._all_that_is_asked(table, moves)
        if any(self._all_that_is_asked(Table(self.game, w, None), moves) != answer for w in worlds):
            return None
        lesson = self._lesson(table.position, {**keys, "reveal": [str(zone) for zone in reveal]})
        return Task(form, lesson, table.position, moves, chance, look)

    def _all_that_is_asked(self, table: Table, moves: Sequence[Move]) -> object:
        last = Situation(table, moves[-1] if moves else WAIT)
        follows = last.move in table.legal and [*self._labelled(last)]
        return table.legal, follows

    def _lesson(self, position: Position, keys: Mapping[str, object]) -> dict[str, object]:
        written = self.game.write_position(position)
        rules = self.house.switches()
        common = {"game": self.game.name, "teaches": self.rule, "rules": rules, "position": written}
        return {**common, **keys}


_FORMS = (
    _Examiner.allowed,
    _Examiner.fits,
    _Examiner.move,
    _Examiner.goal,
    _Examiner.sequel,
    _Examiner.deal,
)
