"""The language is added to lessons and settings however they are typed, and no byte is lost."""

import pytest

from kortskole.commands.language.lessons import lesson_changes
from kortskole.commands.language.listing import settings_changes

FORMS = {
    "block": (
        "task:\n    en: Go! # why\n    nb: Gå! # hvorfor\n\n# next\ngoal: played\n",
        "task:\n    en: Go! # why\n    nb: Gå! # hvorfor\n    sv: Go!\n\n# next\ngoal: played\n",
    ),
    "no last line end": ("task:\n  en: Go  ", "task:\n  en: Go  \n  sv: Go"),
    "flow": ("task: {en: Go } # c\n", 'task: {en: Go, sv: "Go" } # c\n'),
    "flow on lines": ("task: {\n  en: Go, # c\n}\n", 'task: {\n  en: Go, sv: "Go", # c\n}\n'),
    "colon in flow": ("task: {en: Look:}\n", 'task: {en: Look:, sv: "Look:"}\n'),
    "json": ('{"task": {"en": "Go"}}', '{"task": {"en": "Go", "sv": "Go"}}'),
    "quoted": (
        "task:\n  en: 'It''s:\n    on'\n",
        "task:\n  en: 'It''s:\n    on'\n  sv: \"It's: on\"\n",
    ),
    "folded": (
        "task:\n  en: |+\n    Go\n    on\n\nseed: 1\n",
        "task:\n  en: |+\n    Go\n    on\n  sv: Go on\n\nseed: 1\n",
    ),
    "flag": ("task:\n  en: No\n", 'task:\n  en: No\n  sv: "No"\n'),
    "plain": ("task: Go # c\nseed: 1\n", "task:\n  en: Go # c\n  sv: Go\nseed: 1\n"),
    "plain on lines": ("task: Go\n on\n", "task:\n  en: Go\n   on\n  sv: Go on\n"),
    "plain folded": (
        "task: >2\n  Go\n\n  on\n",
        "task:\n  en: >2\n    Go\n\n    on\n  sv: Go on\n",
    ),
    "steps": (
        "steps:\n- say: Go\n  do: x\n- {say: On}\n",
        'steps:\n- say:\n    en: Go\n    sv: Go\n  do: x\n- {say: {en: On, sv: "On"}}\n',
    ),
    "choices": (
        "choices:\n  - text:\n      en: Me\n    if: won\n",
        "choices:\n  - text:\n      en: Me\n      sv: Me\n    if: won\n",
    ),
    "anchor": ("task: &t\n  en: Go\nsolved: *t\n", "task: &t\n  en: Go\n  sv: Go\nsolved: *t\n"),
    "plain anchor": (
        "task: &t Go\nsolved: *t\n",
        "task:\n  en: &t Go\n  sv: Go\nsolved:\n  en: *t\n  sv: Go\n",
    ),
    "versions": (
        "under:\n  same_rank: &v\n    task: {en: Go}\n  stack_ranks: *v\n",
        'under:\n  same_rank: &v\n    task: {en: Go, sv: "Go"}\n  stack_ranks: *v\n',
    ),
    "merged step": (
        "steps:\n- &s {task: {en: Go}}\n- <<: *s\n",
        'steps:\n- &s {task: {en: Go, sv: "Go"}}\n- <<: *s\n',
    ),
    "merged text": (
        "task: &t {en: Go}\nsolved: {<<: *t, en: Stop}\n",
        'task: &t {en: Go, sv: "Go"}\nsolved: {<<: *t, en: Stop, sv: "Stop"}\n',
    ),
    "blank": (
        "task:\n  sv: # to do\n  en: Go\nsolved: {en: It's, sv: ''}\n",
        "task:\n  sv: Go # to do\n  en: Go\nsolved: {en: It's, sv: 'It''s'}\n",
    ),
    "translated": (
        "task: {en: Go, SV: Gå}\nsolved: {en: Done}\n",
        'task: {en: Go, SV: Gå}\nsolved: {en: Done, sv: "Done"}\n',
    ),
    "pasted": (
        "```yaml\nTask: {EN:\xa0Ga\u030a\u200b\t\ton}\n```\n",
        '```yaml\nTask: {EN:\xa0Ga\u030a\u200b\t\ton, sv: "Gå on"}\n```\n',
    ),
}


def changed(site, content, code="sv"):
    (site.root / "tutorials/one.yml").write_bytes(content)
    [change] = lesson_changes(site.job(code))
    return change.content


@pytest.mark.parametrize(("before", "after"), FORMS.values(), ids=FORMS)
def test_a_lessons_text(site, before, after):
    assert changed(site, before.encode()).decode() == after
    site.write("tutorials/one.yml", after)
    assert list(lesson_changes(site.job("sv"))) == []


@pytest.mark.parametrize(
    ("mark", "encoding", "end"),
    [
        ("", "utf-8", "\r"),
        ("\ufeff", "utf-8", "\r\n"),
        ("\ufeff", "utf-16-le", "\r\n"),
        ("\ufeff", "utf-16-be", "\n"),
        ("", "cp1252", "\r\n"),
    ],
)
def test_a_lesson_keeps_its_encoding_and_line_ends(site, mark, encoding, end):
    def saved(text):
        return (mark + text).replace("\n", end).encode(encoding)

    before = "task: {en: Vändtia}\nsolved: Play Vändtia\n"
    after = 'task: {en: Vändtia, sv: "Vändtia"}\nsolved:\n  en: Play Vändtia\n  sv: Play Vändtia\n'
    assert changed(site, saved(before)) == saved(after)


def test_a_sign_that_the_encoding_lacks_is_escaped(site):
    before = '# Vändtia\ntask:\n  en: "Play 7\\u2660"\n'.encode("cp1252")
    assert changed(site, before) == before + b'  sv: "Play 7\\u2660"\n'


def test_a_code_that_yaml_takes_for_false_is_quoted(site):
    assert changed(site, b"task: Go on\n", "no") == b'task:\n  en: Go on\n  "no": Go on\n'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("languages: [en ] # c\n", 'languages: [en, "no" ] # c\n'),
        ("languages:\n-   en # c\nname: A\n", 'languages:\n-   en # c\n-   "no"\nname: A\n'),
        ("languages: en # c\r\n", 'languages: [en, "no"] # c\r\n'),
        ("languages: 'en, nb'\n", "languages: 'en, nb, no'\n"),
        ("name: A\n# end\n", 'name: A\nlanguages: [en, nb, "no"]\n# end\n'),
        ('{"name": "A"}', '{"name": "A", "languages": ["en", "nb", "no"]}'),
        (None, 'languages: [en, nb, "no"]\n'),
    ],
)
def test_the_list_of_languages(site, before, after):
    (file := site.root / "kortskole.yml").unlink()
    if before:
        file.write_bytes(before.encode())
    [change] = settings_changes(site.job("no"))
    assert change.content.decode() == after
