import pytest

pytest.register_assert_rewrite("tests.build.support")

from tests.build.support import Project  # noqa: E402


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
