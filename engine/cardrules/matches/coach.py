"""Telling each rule the first time that it matters, from the table and what happens on it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardrules.bots import computer_move
from cardrules.core.cards import Pile
from cardrules.core.events import Event
from cardrules.core.game import Refusal
from cardrules.core.house_rules import setting_of, turned, unusual_settings
from cardrules.core.notation import Move
from cardrules.core.position import Position
from cardrules.core.view import View
from cardrules.core.wording import anchor
from cardrules.matches.host import Host, Turn
from cardrules.matches.match import Match
from cardrules.tutor import READER, WAIT
from cardrules.tutor.directions import directions
from cardrules.tutor.exercise import Played
from cardrules.tutor.imagining import imagined
from cardrules.tutor.pointing import Pointer, point_at
from cardrules.tutor.quiet_rules import racing_rule
from cardrules.tutor.tries import tries


class Tip(NamedTuple):
    text: str
    topics: tuple[str, ...]
    """What need not be told again: a rule's id, a verb that has been shown, a house rule."""
    pointer: Pointer | None = None
    is_move: bool = False
    """Whether the pointer is a move to make, and not just cards to look at."""


class Coach:
    def __init__(self, host: Host, told: Collection[str]) -> None:
        self._host, self._game, self._wording = host, host.game, host.wording
        self._told = set(told)

    def tip(self, turn: Turn) -> Tip | None:
        """One thing at a time. What goes unsaid is said when it next matters."""
        match = turn.match
        # Two people at one screen get no advice, which would be for one of them.
        advises = not (self._host.face_to_face or match.outcome or match.countdown)
        view = self._host.table(match)
        has_erred = bool(turn.answer and turn.answer.refusal)
        move = self._next_move(match, view) if advises else None
        if move and (has_erred or self._is_new(move)):
            return move
        made = zip(turn.moves, turn.played, strict=True)
        news = (tip for each in made for tip in self._happened(*each, match))
        if tip := next(filter(self._is_new, news), None):
            return tip
        if not move:
            return None
        return self._no_turns(turn, move) or next(self._warnings(match.position, view), None)

    def _is_new(self, tip: Tip) -> bool:
        return not self._told.issuperset(tip.topics)

    def _next_move(self, match: Match, view: View) -> Tip | None:
        """The move that a hint would give, and the rule that allows it."""
        game, position = self._game, match.position
        if not (move := computer_move(game, position, READER, idle=match.idle)):
            if not game.is_race or not game.is_stuck(position, READER) or match.waiting:
                return None
            pointer = point_at(view, WAIT)
            key, label = "coach.say_stuck" if pointer else "coach.stuck", self._label(WAIT)
            return Tip(self._wording.say(key, label=label), (WAIT,), pointer, is_move=True)
        [world] = imagined(game, position, view.sight, 1)
        verdict, pointer = game.play(world, move), point_at(view, move.action, move.cards)
        if isinstance(verdict, Refusal) or not verdict.events or not pointer:
            return None
        event = verdict.events[0]
        tip = self._house_rule(position, move, event) or self._worded(event, move.cards, world)
        if not tip:
            rule, (_, do) = self._wording.rule(event.rule), directions(view, pointer, self._wording)
            is_optional = event.rule in game.optional_rules
            tip = Tip(rule if is_optional else f"{rule} {do}", (event.rule,))
        return Tip(tip.text, (*tip.topics, move.verb), pointer, is_move=True)

    def _happened(self, move: Move, played: Played, match: Match) -> Iterator[Tip]:
        """The rules behind a move. Of the computer's, only the optional and what follows."""
        by_person = played.seat <= match.setup.people
        table = match.on_the_table
        for at, (event, cards) in enumerate(self._host.seen_events(played)):
            is_optional = event.rule in self._game.optional_rules
            if event.rule in self._told or not (at or by_person or is_optional or not event.seat):
                continue
            is_usual = at or not self._house_rule(played.before, move, event)
            tip = self._worded(event, cards, played.before) if is_usual else None
            if is_usual and not tip and not self._has_words_for(event.rule):
                tip = Tip(self._wording.rule(event.rule), (event.rule,))
            if tip:
                spots = [each.target for each in event.transfers]
                lying = (spot for spot in spots if spot.index < len(table[spot.zone]))
                yield tip._replace(pointer=Pointer(tuple(lying)[-1:]))

    def _no_turns(self, turn: Turn, move: Tip) -> Tip | None:
        """For a reader who has just moved, and can play a card without waiting."""
        rule, has_moved = racing_rule(self._game), any(m.seat == READER for m in turn.moves)
        if rule and rule not in self._told and has_moved and move.pointer and move.pointer.target:
            text = self._wording.say(f"coach.{anchor(rule)}", f"rules.{anchor(rule)}")
            return move._replace(text=text, topics=(rule,))
        return None

    def _warnings(self, position: Position, view: View) -> Iterator[Tip]:
        """Cards that some house rule would let the reader play, and so look as if they fit."""
        for move in tries(self._game, position, view.sight):
            refusal = move.cards and self._game.check(position, move)
            if refusal and refusal.rule not in self._told:
                verdict = self._game.play(position, move)
                if isinstance(verdict, Refusal) and verdict.allowed_by:
                    pointer = point_at(view, move.action, move.cards)
                    yield Tip(self._wording.refusal(refusal), (refusal.rule,), pointer)

    def _worded(self, event: Event, cards: Pile, before: Position) -> Tip | None:
        """The game's own sentence about these cards, under `coach.<rule>.<event>`."""
        sight = self._host.sight(before)
        tops = [top for each in event.transfers[:1] for top in sight.cards[each.target.zone][-1:]]
        facts: dict[str, object] = {
            "seat": event.seat,
            "cards": cards,
            "card": cards[:1],
            "count": len(cards),
        }
        facts |= {name: event.facts[name] for name in self._game.event_facts if name in event.facts}
        key = f"coach.{anchor(event.rule)}.{event.kind}"
        # An empty pile takes anything, and so shows nothing of what fits.
        if not tops and self._wording.has(f"{key}_first", **facts):
            return Tip(self._wording.say(f"{key}_first", **facts), (f"{event.rule} first",))
        if not self._wording.has(key, **facts):
            return None
        facts["top"] = tuple(filter(None, tops))
        return Tip(self._wording.say(key, **facts), (event.rule,))

    def _house_rule(self, position: Position, move: Move, event: Event) -> Tip | None:
        """For a move that the usual rules refuse, whose sentences would be untrue of it."""
        if event.rule in self._game.optional_rules:
            return None
        usual = self._game.house_rules()
        for each in unusual_settings(position.house):
            without = turned(position.house, setting_of(usual, each.switch))
            if self._game.check(replace(position, house=without), move):
                return Tip(self._wording.setting(each), (each.switch,))
        return None

    def _has_words_for(self, rule: str) -> bool:
        start = f"{self._game.name}.coach.{anchor(rule)}."
        return any(key.startswith(start) for key in self._wording.catalogue)

    def _label(self, verb: str) -> str:
        return self._wording.say(f"buttons.{verb}")
