"""All that is worked out once for a build, whatever the language."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from kortskole.checks.checked import Checked
from kortskole.jobs import progress
from kortskole.jobs.memo import Memo
from kortskole.site.packing import pyodide
from kortskole.site.packing.assets import Assets, gather_assets
from kortskole.site.packing.courses import FirstDeal, first_deals
from kortskole.site.packing.node import require_node
from kortskole.site.packing.openings import Drawings, draw_openings

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Build(Checked):
    assets: Assets
    drawings: Drawings
    first_deals: Mapping[str, FirstDeal]
    memo: Memo

    def once(self, name: Hashable, make: Callable[[], T]) -> T:
        """For what many pages ask for."""
        return self.memo.recall(name, self, make)


def require_tools() -> None:
    """Raises ToolError, so that what the machine lacks is said before the long proofs."""
    require_node()
    pyodide.fetch()


def prepare(checked: Checked, memo: Memo, *, is_preview: bool = False) -> Build:
    """For a project with no problems. Raises ToolError, or ProblemsError for a game that fails."""
    project = checked.project
    with project.additions.blaming():
        progress.step("Packing the engine")
        assets = gather_assets(checked, memo, is_preview=is_preview)
        deals = first_deals(project, memo)
        progress.step("Drawing the tables")
        drawings = draw_openings(project, memo)
    return Build(project, checked.solutions, checked.moved, (), assets, drawings, deals, memo)
