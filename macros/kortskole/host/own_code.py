"""A project's hooks and macros: where they are, and having each build read them anew."""

import sys
from pathlib import Path

from mkdocs.config.config_options import Hooks
from mkdocs.config.defaults import MkDocsConfig


def sources(config: MkDocsConfig) -> list[Path]:
    """The files that a project's own hooks, macros and variables may be in."""
    names = [hook.__file__ for hook in config.hooks.values()]  # type: ignore[attr-defined]
    if "macros" in config.plugins:
        options = config.plugins["macros"].config
        names += [options["module_name"], f"{options['module_name']}.py", options["include_dir"]]
        for entry in options["include_yaml"]:
            names += entry.values() if isinstance(entry, dict) else [entry]
    return [Path(config.config_file_path).parent / name for name in names if name]


def forget_hooks() -> None:
    """MkDocs loads each of them only once in a process."""
    Hooks._load_hook.cache_clear()


def forget_macros(config: MkDocsConfig) -> None:
    """Python does the same with macros that are a package."""
    if "macros" in config.plugins:
        package = config.plugins["macros"].config["module_name"]
        if (Path(config.config_file_path).parent / package).is_dir():
            for name in [*sys.modules]:
                if name.partition(".")[0] == Path(package).name:
                    del sys.modules[name]
