"""The lessons and pages of the site itself, read once."""

from functools import cache

from kortskole.lessons.library import lesson_files
from kortskole.lessons.scenario import read_scenario
from tests.tutorials.support import LANGUAGES, ROOT

FILES = {path.stem: path for path in lesson_files(ROOT / "tutorials")}


@cache
def scenario(name):
    return read_scenario(FILES[name], LANGUAGES)


def scenarios():
    return [scenario(name) for name in FILES]
