"""One search index for each language."""

from pathlib import Path

from kortskole.site.project import Project


def split_search_index(site: Path, project: Project) -> None:
    pass
