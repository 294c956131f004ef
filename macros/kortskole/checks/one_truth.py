"""Checking that lessons hold in each named way, and that a proof shows its question's answer."""

from collections.abc import Collection, Iterator
from functools import partial

from cardrules.core.fields import Field, InputError
from cardrules.core.house_rules import turned, unusual_settings, unusual_switches
from kortskole.checks.proofs import faults_in_named_ways
from kortskole.files.problems import Problem
from kortskole.jobs import progress
from kortskole.jobs.memo import Memo
from kortskole.project.faq.trial import Trial, selections
from kortskole.project.model import Project
from kortskole.project.pages.faq_entry import FaqEntry

_EDITION = 2


def disagreements(project: Project, proved: Collection[str], memo: Memo) -> list[Problem]:
    """None in a project that is older than these checks, which gets them as notices."""
    found, language = [], project.languages[0]
    for name in proved:
        scenario = project.scenarios[name]
        check = partial(faults_in_named_ways, scenario, project.additions, language)
        found += memo.recall(("ways", name), scenario, check)
    for entry in project.faq:
        if (name := entry.scenario_ids[0]) in proved:
            inputs, check = (entry, project.scenarios[name]), partial(_question, project, entry)
            found += memo.recall(("answers", entry.slug), inputs, check)
    if project.settings.checks >= _EDITION:
        return found
    for problem in project.additions.worded(found):
        progress.notice(str(problem))
    return []


def _question(project: Project, entry: FaqEntry) -> list[Problem]:
    pages = project.pages[project.languages[0]].values()
    page = next(each for each in pages if each.address == entry.address)
    document = project.page_files[page.file].front_matter
    assert document
    check = _hidden_rules if entry.verdict is None else _other_answers
    fault = next(check(project, entry, Field(document.data)), None)
    return [document.problem(fault, entry.game)] if fault else []


def _other_answers(project: Project, entry: FaqEntry, source: Field) -> Iterator[InputError]:
    scenario, language = project.scenarios[entry.scenario_ids[0]], project.languages[0]
    usual, texts = scenario.game.house_rules(), project.texts.for_pages(language)
    ignored = ((each,) for each in entry.ignored)
    for some in (*selections(usual, entry.settings), *ignored):
        lesson = scenario.lesson(language, unusual_switches(turned(usual, *some)))
        trial = Trial(lesson, source["move"].one_or_more(), source["outcome"])
        answer = entry.variants.get(some, entry.verdict)
        if trial.verdict(unusual_settings(lesson.house), is_strict=False) != answer:
            word = texts["question_yes" if answer else "question_no"]
            facts = {"settings": some, "answer": f"“{word}”", "id": scenario.id}
            yield source["move"].error("proof_shows_otherwise", **facts)


def _hidden_rules(project: Project, entry: FaqEntry, source: Field) -> Iterator[InputError]:
    """With no yes or no to compare, the table must at least play by the rule."""
    scenario, language = project.scenarios[entry.scenario_ids[0]], project.languages[0]
    usual = scenario.game.house_rules()
    for each in entry.settings:
        lesson = scenario.lesson(language, unusual_switches(turned(usual, each)))
        if each.switch in lesson.source["rules"] and each not in unusual_settings(lesson.house):
            yield source["house_rules"].error(
                "proof_hides_rule", switch=each.switch, id=scenario.id
            )
