"""Make, check and build a project with the oldest release of each package that we ask for.

Usage: python -m scripts.lowest PYTHON. Only Pyodide's own version of Python gets them all.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from kortskole.site.packing import pyodide

ROOT = Path(__file__).parents[1]


def pins() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    needs = [*project["build-system"]["requires"], *project["project"]["dependencies"]]
    return [pinned(each) for each in needs]


def pinned(text: str) -> str:
    requirement = Requirement(text)
    bounds = [each.version for each in requirement.specifier if each.operator == ">="]
    if len(bounds) != 1:
        sys.exit(f"In pyproject.toml, “{text}” needs one lower bound, written with >=.")
    requirement.specifier = SpecifierSet(f"=={bounds[0]}")
    return str(requirement)


def main(python: str) -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        programs, project, cache = scratch / "env/bin", scratch / "project", scratch / "cache"
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

        def run(*command: str | Path) -> None:
            print(*command, flush=True)
            if subprocess.run(command, env=environment, check=False).returncode:
                sys.exit("That failed with the lower bounds in pyproject.toml.")

        run(python, "-m", "venv", programs.parent)
        install = (programs / "pip", "install", "-q", "--no-compile", "--disable-pip-version-check")
        run(*install, *pins())
        run(*install, "--no-build-isolation", "--no-deps", ROOT)

        # A cache with only the download, so that the old packages do all of the work.
        download = pyodide.fetch().parent
        shutil.copytree(download, cache / "kortskole" / download.name)
        environment["XDG_CACHE_HOME"] = str(cache)
        run(programs / "kortskole", "new", project)
        run(programs / "kortskole", "check", project)
        # The check has read every game, and one is enough for the rest.
        (project / "kortskole.yml").write_text("games: [speed]\n")
        run(programs / "kortskole", "build", project)


if __name__ == "__main__":
    main(*sys.argv[1:])
