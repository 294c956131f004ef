"""The `kortskole` command. Importing it must stay quick, so nothing here imports MkDocs."""

import io
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from cardrules.core.fields import InputError
from kortskole.commands.console import Console
from kortskole.commands.replay.commands import practice, replay
from kortskole.files.explaining import explain
from kortskole.project.settings import find_root, is_project, open_project
from kortskole.site.failures import in_words

FAILED = 1
INTERRUPTED = 130

_folder = click.argument(
    "folder", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
_verbose = click.option(
    "-v", "--verbose", is_flag=True, help="Show MkDocs' own messages, and where a crash happened."
)


def _web_address(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise click.BadParameter(f"“{text}” is not an address such as https://example.org/cards/.")
    return text


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kortskole")
def main() -> None:
    """Make a site that teaches card games by having the reader play them.

    \b
    To begin:
      kortskole new my-site
      cd my-site
      kortskole serve

    "kortskole COMMAND --help" tells more about each command. A project has the manual in
    .kortskole/manual/.
    """
    # Not every terminal has the suit symbols.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Start a site of your own in FOLDER.

    It gets the four games' pages and lessons, a settings file, and a workflow that publishes it
    on GitHub Pages. A file that is there already is never overwritten.
    """
    from kortskole.commands.starter import write_project

    if is_project(folder):
        raise click.ClickException(f"{folder} holds a project already. Choose another folder.")
    with _working(folder) as console:
        for name in write_project(folder):
            console.say(f"Kept {folder / name}, which was there already.")
        go_there = "" if folder.samefile(".") else f"  cd {_quoted(folder)}\n"
        console.say(
            f"Your site is in {folder}. Choose its name, languages and games in kortskole.yml.\n"
            "The manual is in .kortskole/manual/: begin with writing-lessons.md.\n"
            f"To see the site:\n\n{go_there}  kortskole serve"
        )


@main.command()
@_folder
@click.option(
    "--port",
    default=8000,
    show_default=True,
    type=click.IntRange(1, 65535),
    metavar="NUMBER",
    help="The port to serve on.",
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Give this computer's address to let a tablet on the same network in.",
)
@click.option("--open", "opens", is_flag=True, help="Open the site in a browser.")
@_verbose
def serve(folder: Path, port: int, host: str, opens: bool, verbose: bool) -> None:
    """Show the site in a browser while you edit it.

    Each time you save a lesson, a page, the settings, a game or a message in FOLDER, the site is
    built again and the browser follows. A mistake shows here and in the browser until you mend
    it. Nothing is written to site/. Ctrl+C stops the server.
    """
    from kortskole.host import serving

    root = _project(folder)
    with _working(root, verbose, when_stopped=0) as console:
        serving.serve(root, host, port, console, opens=opens)


@main.command()
@_folder
@click.option(
    "--site-url",
    metavar="ADDRESS",
    callback=_web_address,
    help="Where the site will be, such as https://example.org/cards/. It goes before SITE_URL.",
)
@_verbose
def build(folder: Path, site_url: str | None, verbose: bool) -> None:
    """Write the finished site to site/.

    FOLDER is the project's. Link previews and the 404 page need the site's address, from
    --site-url or the variable SITE_URL. It needs Node 20 or newer, and the internet the first
    time. If it fails or is stopped, site/ stays as it was.
    """
    from kortskole.host import runner

    root = _project(folder)
    with _working(root, verbose) as console:
        console.say(f"The site is in {runner.build(root, site_url)}{os.sep}.")


@main.command()
@_folder
@_verbose
def check(folder: Path, verbose: bool) -> None:
    """Prove every lesson and check the pages, without building.

    It lists each mistake in FOLDER with its file and line, and then exits with status 1. It needs
    neither Node nor the internet. Some links can be checked only by "kortskole build".
    """
    from kortskole.host import runner

    root = _project(folder)
    with _working(root, verbose) as console:
        project = runner.check(root).project
        lessons, pages = len(project.scenarios), len(project.page_files)
        console.say(f"All is well. Lessons proved: {lessons}. Pages checked: {pages}.")


@main.command()
@click.argument("code")
@_folder
def language(code: str, folder: Path) -> None:
    """Start another language, such as sv or pt-BR.

    It copies the texts and pages that the kept games need, gives each lesson's texts a line for
    CODE, and lists it in kortskole.yml. You then translate the copies, and "kortskole check" tells
    how much is left. Nothing is ever overwritten, so run it again after adding a game, a page or
    a lesson to the project in FOLDER.
    """
    from kortskole.commands.language import add_language, read_code

    root = _project(folder)
    try:
        code = read_code(code, root)
    except InputError as error:
        raise click.BadParameter(explain(error), param_hint="CODE") from error
    with _working(root) as console:
        console.say("\n".join(add_language(root, code)))


@main.command()
@_folder
def refresh(folder: Path) -> None:
    """Renew the schemas, the manual and the Kortskole that publishes.

    They are in .kortskole/ in FOLDER. Run this after you upgrade Kortskole, or add a game or a
    language. No other file is touched.
    """
    from kortskole.commands import starter

    root = _project(folder)
    with _working(root) as console:
        changed = starter.refresh(open_project(root))
        console.say("\n".join(f"Wrote {root / name}." for name in changed) or "All is up to date.")


@main.command()
@_folder
def addresses(folder: Path) -> None:
    """Add new pages, headings and lessons to published.txt.

    Run this in FOLDER once people have your links. The build then fails if an address on that
    list disappears without a redirect.
    """
    from kortskole.checks import published

    root = folder if _has_sources(folder) else find_root(folder) or folder
    if not _has_sources(root):
        raise click.ClickException(f"{root.resolve()} has no docs/ and tutorials/.")
    with _working(root) as console:
        console.say(f"Added {published.add_unlisted(root)} to {root / published.FILE_NAME}.")


main.add_command(replay)
main.add_command(practice)


def _has_sources(folder: Path) -> bool:
    return all((folder / name).is_dir() for name in ("docs", "tutorials"))


def _project(folder: Path) -> Path:
    """The project that this folder is, or is inside."""
    if not (root := find_root(folder)):
        raise click.ClickException(
            f"There is no project in {folder.resolve()}. Go to its folder, or start one with "
            "“kortskole new FOLDER”."
        )
    return root


@contextmanager
def _working(
    root: Path, verbose: bool = False, when_stopped: int = INTERRUPTED
) -> Iterator[Console]:
    """Show the progress of a job, and any end to it as words and a status."""
    # So that a job that is told to end clears up after itself, as it does for Ctrl+C.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Console(verbose=verbose).listening() as console:
        try:
            yield console
        except KeyboardInterrupt:
            console.say("Stopped.")
            sys.exit(when_stopped)
        except Exception as error:
            console.fail(in_words(error, root))
            sys.exit(FAILED)
        finally:
            signal.signal(signal.SIGTERM, before)


def _quoted(folder: Path) -> str:
    """In quotes that both PowerShell and a POSIX shell take."""
    if re.fullmatch(r"[\w./:\\-]+", name := str(folder)):
        return name
    return f"'{name}'" if re.search(r'[$`"!]', name) else f'"{name}"'
