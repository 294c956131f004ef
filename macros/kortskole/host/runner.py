"""Running MkDocs for our own commands, with none of its talk."""

import logging
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from mkdocs import utils
from mkdocs.commands import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, ConfigurationError

from kortskole.checks.checked import Checked
from kortskole.files.problems import ProblemsError
from kortskole.host import logs, own_code
from kortskole.host.languages import Languages
from kortskole.host.options import option_problem, require_options, syntax_problem
from kortskole.host.plugin import KortskolePlugin
from kortskole.host.preview import Preview
from kortskole.host.run import Purpose, Run
from kortskole.jobs import disk, progress
from kortskole.jobs.memo import Memo
from kortskole.project.reading import Sources
from kortskole.project.settings import Settings
from kortskole.site.failures import BuildFailedError, in_words

_BAD_OPTION = re.compile(r"Config value '(\w+)': (.*)", re.DOTALL)


def check(root: Path) -> Checked:
    """Raises BuildFailedError, as the others do."""
    with TemporaryDirectory(prefix="kortskole-") as scratch:
        site = str(Path(scratch, "site"))
        with (
            # Or the project's hooks and macros would leave a `__pycache__` in it.
            patch.object(sys, "dont_write_bytecode", True),
            _session(root, Purpose.CHECK, Memo(), site_dir=site) as config,
        ):
            mkdocs_build.build(config)
            return _run(config).checked


def build(root: Path, url: str | None = None) -> Path:
    """The folder that the site was written to."""
    with _session(root, Purpose.BUILD, Memo(), site_url=url) as config:
        mkdocs_build.build(config)
        return Path(config.site_dir)


def sources(root: Path, settings: Settings) -> Sources:
    """Where `mkdocs.yml` has the project's files, and which languages it builds."""
    with (
        patch.object(sys, "dont_write_bytecode", True),
        _session(root, Purpose.CHECK, Memo()) as config,
    ):
        require_options(config)
        docs, tutorials = Path(config.docs_dir), Path(_plugin(config).config.tutorials)
        return Sources(docs, tutorials, Languages(config, settings).codes, settings)


def preview(
    root: Path, site: Path, url: str, memo: Memo, watch: Callable[[Path], object]
) -> Preview:
    """`watch` is told of each source that `mkdocs.yml` names, even if the build then fails."""
    with _session(root, Purpose.PREVIEW, memo, site_dir=str(site), site_url=url) as config:
        # First, so that an edit during the build is news.
        tutorials = _plugin(config).config.tutorials
        named = (config.docs_dir, tutorials, config.theme.custom_dir, *config.watch)
        for source in (*map(Path, filter(None, named)), *own_code.sources(config)):
            watch(source)
        try:
            mkdocs_build.build(config, serve_url=url)
        finally:
            for added in config.watch:  # By the plugins.
                watch(Path(added))
        return Preview(_run(config))


def _run(config: MkDocsConfig) -> Run:
    run = _plugin(config).run
    assert run
    return run


def _plugin(config: MkDocsConfig) -> KortskolePlugin:
    plugin = config.plugins["kortskole"]
    assert isinstance(plugin, KortskolePlugin)
    return plugin


@contextmanager
def _session(
    root: Path, purpose: Purpose, memo: Memo, **options: str | None
) -> Iterator[MkDocsConfig]:
    file = root / "mkdocs.yml"
    if not file.exists() and (other := file.with_suffix(".yaml")).exists():
        file = other
    log, warnings = logs.MKDOCS, BufferingHandler(sys.maxsize)
    warnings.setLevel(logging.WARNING)
    log.addHandler(warnings)
    clean_directory = utils.clean_directory
    try:
        config = _load(file, options)
        config.plugins.on_startup(
            command="serve" if purpose == Purpose.PREVIEW else "build", dirty=False
        )
        _plugin(config).purpose, _plugin(config).memo = purpose, memo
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
    own_code.forget_hooks()
    try:
        # MkDocs would share the plugins, and so their state, among all the configs of a process.
        with patch.object(MkDocsConfig.plugins, "plugin_cache", {}):
            config = load_config(str(file), config_file_path=str(file.absolute()), **options)
    except (ConfigurationError, TypeError, AttributeError) as error:
        raise ProblemsError([syntax_problem(file, error)]) from error
    if "kortskole" not in config.plugins:
        raise ProblemsError([option_problem(file, "plugins", "plugin_missing", name="kortskole")])
    own_code.forget_macros(config)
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
