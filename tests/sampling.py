"""Which of a test's like cases CI runs. `make test-extra` runs the others."""

import pytest

EXTRA = pytest.mark.extra


def sampled(cases, every, rest=EXTRA):
    """Each so-manyth case, and the rest as extra or with another mark."""
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]), marks=rest if at % every else ()
        )
        for at, case in enumerate(cases)
    ]
