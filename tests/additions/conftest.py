import pytest

from kortskole.checks.conformance import playouts, referee
from tests.additions.support import OwnProject


@pytest.fixture
def _briefly(monkeypatch):
    """This is enough to meet the faults that tests put in."""
    monkeypatch.setattr(playouts, "_PLAYOUTS", 1)
    monkeypatch.setattr(referee, "_HEARINGS", 5)


@pytest.fixture
def echo(tmp_path, _briefly):
    return OwnProject(tmp_path)


@pytest.fixture
def climb(tmp_path, _briefly):
    return OwnProject(tmp_path, games=["climb"])
