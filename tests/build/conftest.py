import pytest

from kortskole import additions
from tests.build.support import Project


@pytest.fixture
def project(tmp_path):
    yield Project(tmp_path)
    additions.adopt(tmp_path / "nothing")
