"""Measure the computer players. Exits with 1 if one of them misses its target.

make bench-players ARGS="--games 1000 --only vandtia"
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import NamedTuple

from cardrules.core.registry import SHIPPED
from tests.benchmarks.playouts import LOWEST, RANDOM, Result, play_out, tossed_rules

MOST_DRAWN = 0.01
COLUMNS = (
    "Game",
    "Players",
    "Finished",
    "Drawn",
    "First named wins",
    "Moves: median, most",
    "Rounds: median, most",
    "ms a choice",
)


class Series(NamedTuple):
    game: str
    players: tuple[str, str]
    """They take the seats by turns, and the first seat goes to each in every other game."""
    varied: bool = False
    """Each game has its own house rules, each set by a toss."""
    crowded: bool = False
    least_won: float = 0

    @property
    def label(self) -> str:
        notes = [f"3-{SHIPPED[self.game].seat_counts[-1]} seats"] * self.crowded + [
            "any house rules"
        ] * self.varied
        return ", ".join([" v ".join(self.players), *notes])

    def seated(self, seed: int) -> list[str]:
        crowds = SHIPPED[self.game].seat_counts[1:]
        seats = crowds[seed // 2 % len(crowds)] if self.crowded else 2
        return [self.players[(seed + seat) % 2] for seat in range(seats)]

    def play(self, seed: int) -> Result:
        rules = tossed_rules(self.game, seed).switches() if self.varied else {}
        return play_out(self.game, self.seated(seed), seed, rules)


SERIES = (
    Series("speed", ("sharp", "gentle"), varied=True),
    Series("spit", ("sharp", "gentle"), varied=True),
    Series("vandtia", ("sharp", LOWEST), least_won=0.6),
    Series("vandtia", ("sharp", "gentle")),
    Series("vandtia", ("sharp", "gentle"), varied=True, crowded=True),
    Series("vandtia", ("sharp", LOWEST), varied=True, least_won=0.6),
    Series("eights", ("sharp", RANDOM), least_won=0.57),
    Series("eights", ("sharp", "gentle")),
    Series("eights", ("sharp", "gentle"), varied=True, crowded=True),
)


def share_won(series: Series, results: dict[int, Result]) -> float:
    winners = (
        series.seated(seed)[each.winner - 1] for seed, each in results.items() if each.winner
    )
    return sum(winner == series.players[0] for winner in winners) / len(results)


def cells(series: Series, results: dict[int, Result]) -> Sequence[object]:
    games = results.values()
    moves, rounds = [each.moves for each in games], [each.rounds for each in games]
    return (
        series.game,
        series.label,
        sum(each.finished for each in games),
        sum(each.drawn for each in games),
        f"{share_won(series, results):.1%}" if len(set(series.players)) > 1 else "",
        f"{median(moves):.0f}, {max(moves)}",
        f"{median(rounds):.0f}, {max(rounds)}" if max(rounds) > 1 else "",
        f"{1000 * sum(each.thinking for each in games) / sum(moves):.2f}",
    )


def misses(series: Series, results: dict[int, Result]) -> Iterator[str]:
    if unfinished := [seed for seed, each in results.items() if not each.finished]:
        yield f"deals {unfinished} did not finish"
    drawn = sum(each.drawn for each in results.values()) / len(results)
    # A race is drawn by its rules, and the yardstick goes round in loops of its own.
    is_ours = not SHIPPED[series.game].is_race and LOWEST not in series.players
    if is_ours and drawn >= MOST_DRAWN:
        yield f"{drawn:.1%} were drawn"
    if share_won(series, results) < series.least_won:
        yield f"{series.players[0]} won under {series.least_won:.0%}"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Measure the computer players.")
    parser.add_argument("--games", type=_positive, default=1000, help="games in each series")
    parser.add_argument("--first-seed", type=_positive, default=1, help="tune on other seeds")
    parser.add_argument("--only", choices=sorted({series.game for series in SERIES}))
    parser.add_argument("--jobs", type=_positive, help="processes (default: one for each core)")
    options = parser.parse_args(arguments)
    seeds = range(options.first_seed, options.first_seed + options.games)
    missed = []
    _print_row(COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    with ProcessPoolExecutor(options.jobs) as pool:
        for series in SERIES:
            if options.only in (None, series.game):
                results = dict(zip(seeds, pool.map(series.play, seeds, chunksize=10), strict=True))
                _print_row(cells(series, results))
                missed += [f"{series.game}, {series.label}: {m}" for m in misses(series, results)]
    for miss in missed:
        print(miss, file=sys.stderr)
    return 1 if missed else 0


def _print_row(row: Sequence[object]) -> None:
    print("|", " | ".join(map(str, row)), "|", flush=True)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


if __name__ == "__main__":
    sys.exit(main())
