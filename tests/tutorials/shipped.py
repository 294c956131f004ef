"""The lessons and pages of the site itself, read once."""

from functools import cache

from kortskole.files.finding import lesson_files
from kortskole.project.lessons.review import read_scenario
from tests.ours import OURS
from tests.tutorials.support import LANGUAGES, ROOT

FILES = {path.stem: path for path in lesson_files(ROOT / "tutorials")}


@cache
def scenario(name):
    return read_scenario(FILES[name], OURS, LANGUAGES)


def scenarios():
    return [scenario(name) for name in FILES]
