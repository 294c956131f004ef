import pytest

# Tests in several folders import it.
pytest.register_assert_rewrite("tests.build.support")
