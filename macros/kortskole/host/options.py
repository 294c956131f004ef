"""`mkdocs.yml`: checking its options, and fitting them to the settings.

A `config` here is MkDocs' own, which is untyped so that this module need not import MkDocs.
"""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from kortskole.checks import conformance
from kortskole.checks.conformance.languages import tell_of_untranslated
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.host.menu import Menu, fitted_menu, whole_menu
from kortskole.jobs import progress
from kortskole.project.model import Project
from kortskole.project.pages.conditions import COMMENT_START
from kortskole.project.settings import Settings
from kortskole.site import frame


@dataclass(frozen=True)
class Written:
    """The options that are made from the project where the file has none."""

    menu: Menu | None
    description: str | None


def require_options(config: Any) -> None:
    """Raises ProblemsError if the file lacks what every site needs."""
    file = Path(config.config_file_path)
    missing = [name for name in ("macros", "i18n") if name not in config.plugins]
    if missing:
        problems = (option_problem(file, "plugins", "plugin_missing", name=n) for n in missing)
        raise ProblemsError(problems)
    has_ids = any(each.endswith(("attr_list", "extra")) for each in config.markdown_extensions)
    comment_start = config.plugins["macros"].config["j2_comment_start_string"]
    structure = config.plugins["i18n"].config["docs_structure"]
    needed = [
        ("theme", "name: material", config.theme.name == "material"),
        ("use_directory_urls", "use_directory_urls: true", config.use_directory_urls),
        ("markdown_extensions", "attr_list", has_ids),
        ("plugins", f'j2_comment_start_string: "{COMMENT_START}"', comment_start),
        ("plugins", "docs_structure: folder", structure == "folder"),
    ]
    if wrong := [(key, option) for key, option, is_set in needed if not is_set]:
        raise ProblemsError(
            option_problem(file, key, "option_needed", option=option) for key, option in wrong
        )


def apply_settings(config: Any, settings: Settings) -> None:
    """Give the site its name, and the i18n plugin its languages. Raises ProblemsError."""
    config.site_name = settings.name or config.site_name
    i18n, file = config.plugins["i18n"], Path(config.config_file_path)
    kept = frame.kept_languages([*map(dict, i18n.config.languages)], settings.languages)
    codes = [options["locale"] for options in kept if options["build"]]
    tell_of_untranslated(settings.additions, codes, settings.kept_games)
    # Now, since `with_own_words` would stumble on a text with a wrong placeholder.
    if problems := conformance.faults(settings.additions, codes, settings.kept_games):
        raise ProblemsError(problems)
    languages = [
        frame.with_own_words(settings.additions.texts, each, config.theme.get("palette"))
        for each in kept
    ]
    errors, _ = i18n.load_config({**i18n.config, "languages": languages}, str(file))
    if errors:
        raise ProblemsError(
            option_problem(file, "plugins", "bad_mkdocs_option", key=key, cause=error)
            for key, error in errors
        )


def fit_to_language(config: Any, project: Project, written: Written) -> None:
    """Set the menu and the description of the language that is being built."""
    own = config.plugins["i18n"].current_language_config

    def is_hidden(name: str) -> bool:
        patterns = filter(None, (config.not_in_nav, config.exclude_docs, config.draft_docs))
        return any(each.match_file(f"{own.locale}/{name}") for each in patterns)

    if menu := own.nav or written.menu:
        config.nav = fitted_menu(menu, project, own.locale, is_hidden)
    else:
        config.nav = whole_menu(project, own.locale, is_hidden)
    made = frame.description(project.texts, own.locale, (game.name for game in project.games))
    config.site_description = own.site_description or written.description or made


def tell_of_local_address(config: Any) -> None:
    """The site works, so nothing else would show this until somebody shares a link."""
    advice = "so set SITE_URL or use “kortskole build --site-url” before you publish."
    if not config.site_url:
        progress.notice(f"Link previews and canonical links have no address, {advice}")
    elif urlsplit(config.site_url).hostname == "localhost" and not os.environ.get("SITE_URL"):
        progress.notice(f"Link previews and canonical links point to localhost, {advice}")


def option_problem(file: Path, option: str, code: str, /, **facts: object) -> Problem:
    """At the line of a top-level option, or at the first if it is inherited or left out."""
    text = file.read_text("utf-8-sig", "replace") if file.is_file() else ""
    found = re.search(rf"^{re.escape(option)} *:", text, re.MULTILINE)
    return problem_at(file, text.count("\n", 0, found.start()) + 1 if found else 1, code, **facts)


def syntax_problem(file: Path, error: BaseException) -> Problem:
    """MkDocs wraps the YAML parser's error, which knows the line."""
    inner = error.__context__
    mark = getattr(inner, "context_mark", None) or getattr(inner, "problem_mark", None)
    cause = " ".join(str(getattr(inner, "problem", None) or error).split()).removesuffix(".")
    return problem_at(file, mark.line + 1 if mark else 1, "bad_mkdocs_file", cause=cause)
