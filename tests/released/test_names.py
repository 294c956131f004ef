"""The names that a release's programs, pages, translations and links rely on."""

from copy import deepcopy
from functools import partial, reduce
from inspect import Parameter, signature
from pathlib import Path

import pytest

from cardrules import kit
from cardrules.core.registry import SHIPPED
from kortskole.checks.conformance.languages import check_placeholders
from kortskole.commands.cli import main
from kortskole.files.messages import ENGLISH, ERRORS, shipped_catalogue
from kortskole.project.pages import calls
from kortskole.project.texts.entries import Entry
from tests.released.support import addresses, each_release, frozen

ROOT = Path(__file__).parents[2]


def takes_the_same_calls(function, released):
    """Parameters may be added after the released ones, if they can be left out."""
    parameters = signature(function).parameters.values()
    now = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    names = [name.removesuffix("=") for name in released]
    required = {p.name for p in now if p.default is Parameter.empty}
    # Those that must be named have no order.
    now = [p for p in now if p.kind is not p.KEYWORD_ONLY or p.name in names]
    return [p.name for p in now[: len(names)]] == names and required <= set(released)


@each_release
def test_the_kit_has_its_names_and_takes_the_same_calls(release):
    for name, parameters in frozen(release, "kit").items():
        assert name.partition(".")[0] in kit.__all__
        thing = reduce(getattr, name.split("."), kit)
        assert parameters is None or takes_the_same_calls(thing, parameters), name


@each_release
def test_the_kits_tuples_unpack_as_they_did_and_keep_their_later_fields(release):
    released = {name: fields for name, fields in frozen(release, "kit").items() if "." not in name}
    records = [name for name in released if hasattr(getattr(kit, name), "_fields")]
    assert "Sight" in records
    for name in records:
        record = getattr(kit, name)
        whole = record(*record._fields)
        assert [*whole] == [field.removesuffix("=") for field in released[name]], name
        assert whole == deepcopy(whole) == whole._replace() == record(**whole._asdict()), name


@each_release
def test_the_macros_take_the_same_calls(release):
    for name, parameters in frozen(release, "macros").items():
        _, check = calls._MACROS[name]
        assert takes_the_same_calls(partial(check, SHIPPED), parameters), name


@each_release
def test_the_commands_have_their_arguments_and_flags(release):
    for name, released in frozen(release, "commands").items():
        parameters = main.commands[name].params
        assert {word for each in parameters for word in each.opts} >= set(released)
        assert {each.opts[0] for each in parameters if each.required} <= set(released)


@each_release
@pytest.mark.parametrize(("file", "folder"), [("texts", ENGLISH), ("errors", ERRORS)])
def test_every_key_is_there_and_takes_its_placeholders(release, file, folder):
    released, ours = frozen(release, file), shipped_catalogue(folder)
    assert [key for key in released if key not in ours] == []
    for key, names in released.items():
        entry = Entry("".join(f"{{{name}}}" for name in names), Path(key), 1)
        assert list(check_placeholders(entry, key, ours)) == []


@each_release
def test_every_address_is_still_on_the_list_that_the_build_holds_us_to(release):
    now = addresses(ROOT / "published.txt")
    assert [each for each in addresses(release / "published.txt") if each not in now] == []
