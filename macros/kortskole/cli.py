"""The `kortskole` command. Importing it must stay quick, so nothing here imports MkDocs."""

import io
import sys
from pathlib import Path

import click

from kortskole.problems import Problem, ProblemsError
from kortskole.replay import replay_file, report

UNMET, ERROR = 1, 2


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kortskole")
def main() -> None:
    """Kortskole teaches card games by having the reader play them."""
    # Not every terminal has the suit symbols.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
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
    status = 0
    for number, result in enumerate(replay_file(file), start=1):
        if isinstance(result, Problem):
            click.echo(result, err=True)
            status = ERROR
            continue
        if as_json:
            click.echo(report.as_json(result, number))
            for problem in result.unmet:
                click.echo(problem, err=True)
        else:
            click.echo(report.in_words(result, number))
        if result.unmet:
            status = max(status, UNMET)
    sys.exit(status)


@main.command()
@click.argument("root", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path))
def addresses(root: Path) -> None:
    """Add new pages, anchors and scenarios to published.txt.

    ROOT is the project's folder. The build fails if an address on that list disappears without
    a redirect.
    """
    from kortskole.site.published import FILE_NAME, add_unlisted

    if not all((root / name).is_dir() for name in ("docs", "tutorials")):
        raise click.ClickException(f"{root.resolve()} has no docs/ and tutorials/.")
    try:
        click.echo(f"Added {add_unlisted(root)} to {root / FILE_NAME}.")
    except (ProblemsError, OSError) as error:
        raise click.ClickException(str(error)) from error
