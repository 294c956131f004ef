"""What is said to a teacher: `task-making.yml`, unless a game has its own under `making`."""

from contextlib import suppress

from cardrules.core.fields import Field, InputError
from cardrules.core.position import Zone
from cardrules.core.wording import Catalogue, PlaceholderError, Wording
from cardrules.making.draft import Draft
from cardrules.tutor import READER


def wording_for(draft: Draft, catalogue: Catalogue) -> Wording:
    ours = (key for key in catalogue if key.startswith("task-making."))
    own = {f"common.{key.removeprefix('task-')}": catalogue[key] for key in ours}
    return Wording({**catalogue, **own}, draft.game.name, READER, draft.spread.seats, draft.house)


def optional(wording: Wording, key: str, **facts: object) -> str | None:
    """Another game may use the same name for a fault or an event, and give it other facts."""
    with suppress(PlaceholderError):
        return wording.say(key, **facts) if wording.has(key, **facts) else None
    return None


def table_fault(draft: Draft, wording: Wording, error: InputError) -> tuple[str, Zone | None]:
    """Why the table is impossible, and the place to look at."""
    fields = draft.game.format.pile_fields(Field(draft.spread.written()))
    path = error.path
    meant = [zone for zone, field in fields.items() if path and field.path[: len(path)] == path]
    # Where a whole row is named, the fault is mostly its empty pile.
    zone = min(meant, key=lambda each: bool(draft.spread.piles[each]), default=None)
    seat = zone.seat if zone else error.facts.get("value")
    # An author's message names the `key` of a file, which means nothing to a teacher.
    facts = {name: value for name, value in error.facts.items() if name != "key"}
    facts |= {"seat": seat, **({"zone": zone} if zone else {})}
    plain = wording.say("making.faults.at_zone" if zone else "making.faults.other", **facts)
    return optional(wording, f"making.faults.{error.code}", **facts) or plain, zone


def task_fault(wording: Wording, error: InputError) -> str:
    """Why a possible table does not make a task."""
    while isinstance(cause := error.facts.get("message"), InputError):
        error = cause
    told = optional(wording, f"making.faults.{error.code}")
    return told or wording.say("making.faults.unproved")
