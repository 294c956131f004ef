"""What is added to a site, and checked in it, once every page is written."""

from collections.abc import Mapping
from pathlib import Path

from kortskole.checks.links import dead_links
from kortskole.files.problems import ProblemsError
from kortskole.host.search_index import split_search_index
from kortskole.host.theme_styles import narrow_selectors
from kortskole.site.build import Build
from kortskole.site.writing.licences import write_licences
from kortskole.site.writing.offline import write_app_manifests
from kortskole.site.writing.redirects import write_redirects, write_titles


def finish(site: Path, build: Build, name: str, url: str, titles: Mapping[str, str]) -> None:
    """Raises ProblemsError with every dead link."""
    project = build.project
    build.assets.write(site)
    narrow_selectors(site)
    split_search_index(site, project)
    write_titles(site, titles)
    write_app_manifests(site, project, name)
    write_licences(site, project, name)
    sources = {
        f"{project.home(language)}{page.address}index.html": page
        for language, pages in project.pages.items()
        for page in pages.values()
    }
    if problems := list(dead_links(site, url, sources)):
        raise ProblemsError(problems)
    # Only now, so that the site's own links cannot lean on a redirect.
    write_redirects(site, project, build.moved)
