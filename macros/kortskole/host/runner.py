"""Running MkDocs for our own commands, with none of its talk."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from sys import maxsize

from mkdocs import utils
from mkdocs.commands import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, ConfigurationError
from mkdocs.livereload import LiveReloadServer

from kortskole.checks.checked import Checked
from kortskole.files.problems import ProblemsError
from kortskole.host.failures import BuildFailedError, in_words
from kortskole.host.options import option_problem, syntax_problem
from kortskole.host.plugin import KortskolePlugin
from kortskole.jobs import disk, progress

_BAD_OPTION = re.compile(r"Config value '(\w+)': (.*)", re.DOTALL)


def check(root: Path) -> Checked:
    """Raises BuildFailedError, as `build` does."""
    with _session(root, "build") as config:
        config.plugins.on_config(config)
        plugin = config.plugins["kortskole"]
        assert isinstance(plugin, KortskolePlugin)
        return plugin.check()


def build(root: Path, url: str | None = None) -> Path:
    """The folder that the site was written to."""
    with _session(root, "build", site_url=url) as config:
        mkdocs_build.build(config)
        return Path(config.site_dir)


def build_for_server(root: Path, site: Path, url: str, watch: Callable[[Path], object]) -> None:
    """`watch` is told of each source that `mkdocs.yml` names, even if the build then fails."""
    with _session(root, "serve", site_dir=str(site), site_url=url) as config:
        try:
            mkdocs_build.build(config, serve_url=url)
        finally:
            for source in filter(None, (config.docs_dir, config.theme.custom_dir, *config.watch)):
                watch(Path(source))


def live_server(site: Path, host: str, port: int, builder: Callable[[], None]) -> LiveReloadServer:
    return LiveReloadServer(builder, host, port, str(site), polling_interval=0.1)


@contextmanager
def _session(root: Path, command: str, **options: str | None) -> Iterator[MkDocsConfig]:
    file = root / "mkdocs.yml"
    if not file.exists() and (other := file.with_suffix(".yaml")).exists():
        file = other
    log, warnings = logging.getLogger("mkdocs"), BufferingHandler(maxsize)
    warnings.setLevel(logging.WARNING)
    log.addHandler(warnings)
    clean_directory = utils.clean_directory
    try:
        config = _load(file, options)
        config.plugins.on_startup(command="serve" if command == "serve" else "build", dirty=False)
        try:
            yield config
        finally:
            config.plugins.on_shutdown()
    except Abort as error:
        messages = [record.getMessage() for record in warnings.buffer]
        if disk.is_full(error.__cause__ or error):
            messages = messages[-1:]  # Ours. MkDocs has blamed the page that it was writing.
        said = (_placed(message, file) for message in messages)
        raise BuildFailedError("\n".join(dict.fromkeys(said)) or error.message) from error
    except Exception as error:
        progress.log.debug("The build stopped here:", exc_info=error)
        raise BuildFailedError(in_words(error, root)) from error
    else:
        for record in list(warnings.buffer):
            progress.log.info("Warning: %s", _placed(record.getMessage(), file))
    finally:
        log.removeHandler(warnings)
        # The i18n plugin disables this while it builds, and leaves it so if it fails.
        utils.clean_directory = clean_directory


def _load(file: Path, options: dict[str, str | None]) -> MkDocsConfig:
    try:
        config = load_config(str(file), config_file_path=str(file.absolute()), **options)
    except (ConfigurationError, TypeError, AttributeError) as error:
        raise ProblemsError([syntax_problem(file, error)]) from error
    if "kortskole" not in config.plugins:
        raise ProblemsError([option_problem(file, "plugins", "plugin_missing", name="kortskole")])
    return config


def _placed(message: str, file: Path) -> str:
    """With its line, if it is about an option."""
    if option := _BAD_OPTION.fullmatch(message):
        key, cause = option[1], " ".join(option[2].split()).removesuffix(".")
        return str(option_problem(file, key, "bad_mkdocs_option", key=key, cause=cause))
    if "'nav' configuration" in message:
        cause = message.removesuffix(".")
        return str(option_problem(file, "nav", "bad_mkdocs_option", key="nav", cause=cause))
    return message
