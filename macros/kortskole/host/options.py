"""`mkdocs.yml`: checking its options, and placing their faults."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig

from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.files.text import read_text
from kortskole.host.jinja import has_post_build
from kortskole.host.material import own_templates
from kortskole.jobs import progress
from kortskole.project.pages.conditions import COMMENT_START

_OUR_PLUGINS = {"search", "kortskole", "macros", "i18n"}


def require_options(config: MkDocsConfig) -> None:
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


def has_separate_pages(config: MkDocsConfig) -> bool:
    """Further plugins, hooks, snippets or templates may make any file depend on any page."""
    plugins = {name.rpartition("/")[2] for name in config.plugins}
    has_snippets = any("snippets" in each for each in config.markdown_extensions)
    has_templates = config.extra_templates or own_templates(config)
    return plugins <= _OUR_PLUGINS and not (has_snippets or has_templates or has_post_build(config))


def tell_of_local_address(site_url: str | None) -> None:
    """The site works, so nothing else would show this until somebody shares a link."""
    advice = "so set SITE_URL or use “kortskole build --site-url” before you publish."
    if not site_url:
        progress.notice(f"Link previews and canonical links have no address, {advice}")
    elif urlsplit(site_url).hostname == "localhost" and not os.environ.get("SITE_URL"):
        progress.notice(f"Link previews and canonical links point to localhost, {advice}")


def option_problem(file: Path, option: str, code: str, /, **facts: object) -> Problem:
    """At the line of a top-level option, or at the first if it is inherited or left out."""
    text = read_text(file) if file.is_file() else ""
    found = re.search(rf"^{re.escape(option)} *:", text, re.MULTILINE)
    return problem_at(file, text.count("\n", 0, found.start()) + 1 if found else 1, code, **facts)


def syntax_problem(file: Path, error: BaseException) -> Problem:
    """MkDocs wraps the YAML parser's error, which knows the line."""
    inner = error.__context__
    mark = getattr(inner, "context_mark", None) or getattr(inner, "problem_mark", None)
    cause = " ".join(str(getattr(inner, "problem", None) or error).split()).removesuffix(".")
    return problem_at(file, mark.line + 1 if mark else 1, "bad_mkdocs_file", cause=cause)
