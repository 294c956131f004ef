"""What large files cost: `python -m tests.benchmarks.limits [NAME...]`.

Each is read in a process of its own, at a tenth of its size and at the whole.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from cardrules.authoring import limits
from cardrules.core.registry import SHIPPED
from kortskole.commands.replay import replay_file, report
from kortskole.files.problems import Problem
from kortskole.project.pages.outline import Vocabulary, read_outline
from kortskole.project.pages.source import read_page_file
from tests.ours import prove_files

REPLAY = "game: speed\nposition: {players: [{hand: AS 9D}, {hand: 5H}], centre: [KH, 7C]}\n"
SWAPPING = """\
game: vandtia
position: {players: [{hand: 3S, open: 4S}, {hand: 5H}], turn: swap}
"""
LESSON = "teaches: vandtia.swap\nsolved: Done.\ntask: Do it.\n"
SWAPS = ("1 swap 3S 4S", "1 swap 4S 3S")


def replay_of_moves(count):
    return f"{SWAPPING}moves:\n" + f"- {SWAPS[0]}\n- {SWAPS[1]}\n" * (count // 2)


def replay_of_documents(count):
    return f"---\n{REPLAY}moves: [1 play AS 1]\n" * count


def example(steps, text="Look."):
    """With four moves to a step, it reaches both limits at once."""
    step = f"- {{do: [{', '.join(SWAPS * 2)}], say: {text}}}\n"
    return f"kind: example\n{LESSON}{SWAPPING}steps:\n{step * steps}"


def unsolved(goals):
    """The search uses all its budget, and judges each goal at each move."""
    parts = "".join(f"  - played: {{times: {1000 + number}}}\n" for number in range(goals - 1))
    return f"game: vandtia\n{LESSON}opponent: computer\ngoal:\n  all:\n{parts}"


def far_goal(goals):
    """The hints lead through a long game, under every house rule."""
    parts = "".join(f"  - played: {{times: {25 + number}}}\n" for number in range(goals - 1))
    return f"game: vandtia\n{LESSON}opponent: computer\ngoal:\n  any:\n{parts}"


def page(sections):
    return "".join(f'## A {{#a{n}}}\n\n{{{{ scenarios("s{n}") }}}}\n\n' for n in range(sections))


CASES = {
    "replay-moves": ("replay", replay_of_moves, 100_000),
    "replay-refused": ("replay", replay_of_moves, 2_000_000),
    "replay-documents": ("replay", replay_of_documents, 5_000),
    "lesson-example": ("lesson", example, limits.MOST["steps"]),
    "lesson-unsolved": ("lesson", unsolved, limits.MOST["goals"]),
    "lesson-far-goal": ("lesson", far_goal, limits.MOST["goals"]),
    "page": ("page", page, 24_000),
}


def faults_of(kind, file):
    if kind == "lesson":
        return prove_files([file], ["en"])[1]
    if kind == "page":
        return read_outline(read_page_file(file), file.parent, Vocabulary()).problems
    faults = []
    for result in replay_file(SHIPPED, file):
        if isinstance(result, Problem):
            faults.append(result)
        else:
            report.as_json(result, 1)
    return faults


def read_apart(kind, file, megabytes=None, seconds=None):
    """The faults, processor seconds and peak megabytes. It fails if it passes a cap."""

    def cap():
        if megabytes and seconds:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * 2**20,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    command = [sys.executable, "-m", "tests.benchmarks.limits", "--read", kind, str(file)]
    root = Path(__file__).parents[2]
    return json.loads(subprocess.check_output(command, cwd=root, preexec_fn=cap))


def read_here(kind, file):
    start = time.process_time()
    faults = [str(fault) for fault in faults_of(kind, Path(file))]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(json.dumps([faults, time.process_time() - start, peak]))


def write(file, make, count):
    file.write_text(make(count), "utf-8")


def measure(names):
    # A process's peak starts at its parent's, so this one must never hold a large text.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as writer:
        for name in names:
            kind, make, most = CASES[name]
            file = Path(folder) / ("page.md" if kind == "page" else "file.yml")
            for count in (most // 10, most):
                writer.submit(write, file, make, count).result()
                faults, seconds, peak = read_apart(kind, file)
                verdict = faults[0].partition(": ")[2][:40] if faults else "read"
                size = file.stat().st_size / 1024
                cost = f"{size:8.0f} KB{seconds:7.1f} s{peak:6} MB"
                print(f"{name:17}{count:8}{cost}  {verdict}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--read"]:
        read_here(*sys.argv[2:])
    else:
        measure(sys.argv[1:] or CASES)
