"""What is added to a site, and checked in it, once every page is written."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from kortskole.checks.links import BuiltPage, BuiltSite
from kortskole.files.finding import version
from kortskole.files.problems import Problem, ProblemsError
from kortskole.host import material
from kortskole.host.run import Purpose, Run
from kortskole.site.build import Build
from kortskole.site.licences import write_licences
from kortskole.site.offline import write_app_manifests, write_release
from kortskole.site.redirects import redirect_pages, write_titles


def finish(site: Path, run: Run, build: Build) -> None:
    """Raises ProblemsError."""
    project, name = build.project, run.config.site_name
    build.assets.write(site)
    material.narrow_selectors(site)
    write_app_manifests(site, project, name)
    write_licences(site, project, name, material.notices())
    for path, html in redirect_pages(project, build.moved):
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_text(html, "utf-8")
    write_indexes(site, run)
    check_pages(site, run)
    # An author must see each change at once, so a site that is being served is not kept.
    if run.purpose == Purpose.BUILD:
        write_release(site, project)


def write_indexes(site: Path, run: Run) -> None:
    """The files that every page has a part in."""
    run.search.write(site, run.project)
    write_titles(site, run.pages.titles)


def check_pages(site: Path, run: Run) -> None:
    """Raises ProblemsError with every fault of the project, those in the built pages last."""
    failed = (problem for faults in run.pages.faults.values() for problem in faults)
    if problems := [*run.checked.problems, *failed, *_dead_links(site, run)]:
        raise ProblemsError(run.project.additions.worded(problems))


def _dead_links(site: Path, run: Run) -> Iterator[Problem]:
    project = run.project
    sources = {
        project.built_name(language, page): page
        for language, pages in project.pages.items()
        for page in pages.values()
    }
    # The site's own links may not lean on a redirect.
    files = set(_files(site)).difference(dict(redirect_pages(project, run.checked.moved)))
    pages = {
        name: run.memo.recall(("built", name), version(site / name), partial(_read, site / name))
        for name in sorted(files)
        if name.endswith(".html")
    }
    url = run.config.site_url or "/"
    not_run = () if run.build else material.own_templates(run.config)
    unseen_ids = {each for file in not_run for each in _read(file).ids}
    return BuiltSite(
        site, url, files, pages, sources, run.pages.unfinished, bool(run.build), unseen_ids
    ).dead_links()


def _files(site: Path) -> Iterator[str]:
    for folder, _, names in os.walk(site):
        below = Path(folder).relative_to(site).parts
        yield from ("/".join((*below, name)) for name in names)


def _read(file: Path) -> BuiltPage:
    return BuiltPage(file.read_text("utf-8", "replace"))
