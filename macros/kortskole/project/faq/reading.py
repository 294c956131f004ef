"""Reading the question pages, and putting each question to the engine."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from cardrules.core.fields import Field, InputError
from cardrules.core.house_rules import Setting, other_settings, unusual_settings
from cardrules.tutor.lesson import AnyLesson
from kortskole.files.documents import Document
from kortskole.files.problems import Problem, ProblemsError, problem_at
from kortskole.jobs.memo import Memo
from kortskole.project.faq.trial import Trial, selections
from kortskole.project.model import Project
from kortskole.project.pages.faq_entry import FaqEntry
from kortskole.project.pages.names import QUESTIONS
from kortskole.project.pages.outline import Outline
from kortskole.project.pages.selection import NEEDS

_FACTS = ("rule", "move", "outcome", "house_rules", "ignores", "first")
"""The keys that are the same in every language."""
_KEYS = ("title", "description", *_FACTS, "tags", "search", "hide", NEEDS)
_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_SENTENCE = re.compile(r"(?:(?![.!?] ).)+[.!][”»]?")
_FIRST_WORD = re.compile(r"(\w+)[,.!:;]")
Settings = tuple[Setting, ...]


def read_faq(project: Project, memo: Memo) -> tuple[tuple[FaqEntry, ...], list[Problem]]:
    """The entries that hold, game by game and in the order of the rule book."""
    entries, problems = [], []
    for name, page in project.pages[project.languages[0]].items():
        copies = [pages.get(name) for pages in project.pages.values()]
        proofs = [project.scenarios.get(each) for each in _scenario_ids(page)]
        # A missing translation, a broken page or a broken scenario has had its own message.
        if page.is_question and all(proofs) and all(copy and copy.is_whole for copy in copies):
            files = [project.page_files[copy.file] for copy in copies if copy]
            inputs = files, proofs, project.vocabulary, project.settings.checks
            try:
                entries.append(
                    memo.recall(("faq", name), inputs, partial(_read_entry, project, name))
                )
            except ProblemsError as error:
                problems += error.problems
    return _in_order(project, entries), problems


def _in_order(project: Project, entries: list[FaqEntry]) -> tuple[FaqEntry, ...]:
    rules = [rule for game in project.games for rule in game.rules]
    games = [game.name for game in project.games]

    def place(entry: FaqEntry) -> tuple[int, bool, int, str]:
        return games.index(entry.game), not entry.first, rules.index(entry.rule), entry.slug

    return tuple(sorted((entry for entry in entries if entry.rule in rules), key=place))


def _read_entry(project: Project, name: str) -> FaqEntry:
    """The entry of the page with this name. Raises ProblemsError."""
    pages = {language: project.pages[language][name] for language in project.languages}
    page = pages[project.languages[0]]
    slug = page.address.removeprefix(f"{QUESTIONS}/").removesuffix("/")
    if not _SLUG.fullmatch(slug):
        raise ProblemsError([problem_at(page.file, 1, "bad_slug", value=slug)])
    if not (ids := _scenario_ids(page)):
        raise ProblemsError([problem_at(page.file, 1, "question_lacks_proof")])
    lesson = project.scenarios[ids[0]].lesson(project.languages[0], {})
    documents = {language: _front_matter(project, each) for language, each in pages.items()}
    original = documents[project.languages[0]]
    try:
        source = Field(original.data).only(_KEYS)
        rule = source["rule"].choice(lesson.game.rules, "unknown_rule")
        judged = _judged(source, lesson, _ignored(project, source, lesson))
        first = source["first"].flag()
    except InputError as error:
        raise ProblemsError([original.problem(error, lesson.game.name)]) from error

    title, answer, problems = {}, {}, []
    descriptions = {code: Field(each.data)["description"].value for code, each in documents.items()}
    for language, document in documents.items():
        # An answer that is not translated yet has the yes or no of the language that it is in.
        alike = (each for each in documents if descriptions[each] == descriptions[language])
        words = [project.texts.for_pages(each) for each in (language, *alike)]
        try:
            _check_same_facts(Field(document.data).only(_KEYS), original)
            title[language] = Field(document.data)["title"].text()
            answer[language] = _answer(Field(document.data)["description"], words, judged[0])
        except InputError as error:
            problems.append(document.problem(error))
    if problems:
        raise ProblemsError(problems)
    game = lesson.game.name
    return FaqEntry(slug, game, rule, title, answer, ids, *judged, first)


def _scenario_ids(page: Outline) -> tuple[str, ...]:
    return tuple(name for table in page.tables() for name in table.ids)


def _front_matter(project: Project, page: Outline) -> Document:
    if not (document := project.page_files[page.file].front_matter):
        raise ProblemsError([problem_at(page.file, 1, "question_lacks_front_matter")])
    return document


def _ignored(project: Project, source: Field, lesson: AnyLesson) -> list[str]:
    """A question that is older than the key cannot have had those switches in mind."""
    minor = lesson.house.may_be_set_aside
    if (
        project.settings.checks == 1
        and "ignores" not in source
        and not lesson.source["under"].given
    ):
        return [*minor]
    return [each.choice(minor, "cannot_be_ignored") for each in source["ignores"].names()]


def _judged(
    source: Field, lesson: AnyLesson, ignored: Collection[str]
) -> tuple[bool | None, Settings, dict[Settings, bool | None], Settings]:
    """The verdict, the settings, the variants and the ignored settings of a `FaqEntry`."""
    usual = lesson.game.house_rules()
    if not (moves := source["move"].one_or_more()):
        if source["outcome"].given:
            raise source["move"].error("missing")
        listed = source["house_rules"].items()
        named = [each.choice(usual.switches(), "unknown_house_rule") for each in listed]
        settings = tuple(each for each in other_settings(usual) if each.switch in named)
        return None, settings, dict.fromkeys((each,) for each in settings), ()
    if source["house_rules"].given:
        raise source["house_rules"].error("house_rules_are_computed")
    trial = Trial(lesson, moves, source["outcome"])
    verdict, settings = trial.verdict(), tuple(trial.deciding_settings(ignored))
    if trial.verdict(fixed := unusual_settings(lesson.house)) != verdict:
        raise source["move"].error("proof_contradicts", switches=[each.switch for each in fixed])
    changing = (some for some in selections(usual, settings) if trial.verdict(some) != verdict)
    passed_over = (each for each in other_settings(usual) if each.switch in ignored)
    by_chance = tuple(each for each in passed_over if trial.verdict([each]) != verdict)
    return verdict, settings, dict.fromkeys(changing, not verdict), by_chance


def _check_same_facts(source: Field, original: Document) -> None:
    for key in _FACTS:
        if source[key].value != Field(original.data)[key].value:
            raise source[key].error("question_differs", other=original.file)


def _answer(field: Field, texts: Sequence[Mapping[str, str]], verdict: bool | None) -> str:
    """The answer, once its first word is seen to be the engine's."""
    answer = field.text().strip()
    if not _SENTENCE.fullmatch(answer):
        raise field.error("not_one_sentence")
    words = [{True: each["question_yes"], False: each["question_no"]} for each in texts]
    said = match[1].capitalize() if (match := _FIRST_WORD.match(answer)) else None
    if verdict is None and said in words[0].values():
        raise field.error("answer_unchecked", word=said)
    if verdict is not None and all(said != each[verdict] for each in words):
        raise field.error("answer_contradicts", word=words[0][verdict])
    return answer
