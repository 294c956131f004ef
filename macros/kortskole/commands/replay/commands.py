"""The commands `replay` and `practice`, which print documents and need no site."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from cardrules.core.fields import InputError
from kortskole.commands.replay import report
from kortskole.commands.replay.runner import replay_file
from kortskole.files.problems import Problem, ProblemsError
from kortskole.jobs import disk
from kortskole.project.additions import Additions, read_additions
from kortskole.project.settings import FILE_NAME, find_root

UNMET = 1
ERROR = 2


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each document.")
def replay(file: Path, as_json: bool) -> None:
    """Judge the moves in FILE by the rules.

    FILE holds YAML or JSON documents, divided by "---". For each one this tells the verdict on
    every move, and then the table, the legal moves and the outcome at the end.

    \b
        name: an ace goes on a king    # optional
        game: speed
        rules: {same_rank: false}      # house rules, optional
        position:                      # each pile bottom first
          players: [{hand: AS 9D, draw: "?x3"}, {hand: 5H}]
          centre: [3D KH, 7C]
        moves: [1 play 9D 1, 1 play AS 1]
        expect:                        # verdicts, position, legal, outcome
          verdicts: [speed.one-rank, ok]

    The exit status is 0, or 1 if an "expect" is not met, or 2 if something cannot be read. Such
    an error goes to standard error with its file and line, and the other documents still replay.
    """
    root = find_root(file.parent, [FILE_NAME]) or find_root(Path(), [FILE_NAME])
    with _printing(root) as additions:
        status = _replay(additions, file, as_json)
    sys.exit(status)


@click.command()
@click.argument("game")
@click.option("--rule", metavar="ID", help="Only tasks about this rule, such as speed.ace.")
@click.option(
    "--count",
    default=8,
    show_default=True,
    type=click.IntRange(1, 10_000),
    metavar="N",
    help="How many tasks to print.",
)
@click.option(
    "--seed",
    default=0,
    show_default=True,
    type=click.IntRange(min=0),
    metavar="S",
    help="The same seed gives the same tasks.",
)
def practice(game: str, rule: str | None, count: int, seed: int) -> None:
    """Print tasks such as Practice sets for GAME.

    Each is a document that "kortskole replay" takes. Its "name" is the rule's id and the question,
    and its "expect" holds the answer. Inside a project, GAME may be one of the project's own.

    \b
        kortskole practice speed --rule speed.ace --count 3

    The exit status is 0, or 2 if the game or the rule is unknown or has no tasks.
    """
    from kortskole.commands.replay.practice import practice_documents

    with _printing(find_root(Path(), [FILE_NAME])) as additions:
        try:
            with additions.blaming():
                for document in practice_documents(additions, game, rule, count, seed):
                    click.echo(document, nl=False)
        except InputError as error:
            click.echo(f"Error: {additions.texts.explain(error, game)}", err=True)
            sys.exit(ERROR)


@contextmanager
def _printing(root: Path | None) -> Iterator[Additions]:
    """With any project's games. A fault in them, or a full disk, ends the command."""
    additions, problems = read_additions(root) if root else (Additions(), [])
    try:
        if problems:
            raise ProblemsError(problems)
        with additions.blaming():
            yield additions
    except ProblemsError as error:
        click.echo(error, err=True)
        sys.exit(ERROR)
    except OSError as error:
        if not disk.is_full(error):
            raise
        click.echo(f"Error: {additions.texts.explain(InputError('output_cut_short'))}", err=True)
        # Or Python would try the rest again as it ends, and report that too.
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(ERROR)


def _replay(additions: Additions, file: Path, as_json: bool) -> int:
    """Print each document's report, and give the exit status."""
    status = 0
    for number, result in enumerate(replay_file(additions.games, file), start=1):
        if isinstance(result, Problem):
            click.echo(result.worded_by(additions.texts.errors), err=True)
            status = ERROR
            continue
        if as_json:
            click.echo(report.as_json(result, number))
            for problem in result.unmet:
                click.echo(problem, err=True)
        else:
            click.echo(report.in_words(result, number, additions.texts))
        if result.unmet:
            status = max(status, UNMET)
    return status
