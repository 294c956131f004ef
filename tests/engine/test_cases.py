"""Each document in `cases/` is a replay with its expected result."""

from pathlib import Path

import pytest

from cardrules.core.registry import SHIPPED
from kortskole.commands.replay import Replay, replay_document
from kortskole.files.documents import read_documents

CASES = [
    pytest.param(document, id=f"{file.stem}: {document.data['name']}")
    for file in sorted((Path(__file__).parent / "cases").glob("*.yml"))
    for document in read_documents(file)
]


@pytest.mark.parametrize("document", CASES)
def test_case(document):
    assert document.data["expect"]
    replay = replay_document(SHIPPED, document)
    assert isinstance(replay, Replay), str(replay)
    assert [str(problem) for problem in replay.unmet] == []
