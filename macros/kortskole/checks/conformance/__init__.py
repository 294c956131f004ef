"""What every game and every language must do. A build asks it of those that a project adds."""

from collections.abc import Sequence

from kortskole.checks.conformance.game_texts import check_texts
from kortskole.checks.conformance.idle import note_idle_declarations
from kortskole.checks.conformance.inquiry import Inquiry
from kortskole.checks.conformance.languages import language_faults
from kortskole.checks.conformance.person import note_events_without_you
from kortskole.checks.conformance.play import check_play
from kortskole.checks.conformance.referee import check_referee
from kortskole.checks.conformance.source import check_source
from kortskole.files.problems import Problem
from kortskole.jobs import progress
from kortskole.project.additions import Additions


def faults(additions: Additions, languages: Sequence[str], games: Sequence[str]) -> list[Problem]:
    """Of a project that keeps these languages and games. Any notices are told."""
    problems = list(language_faults(additions, languages))
    # Every sentence leans on the common texts, so their faults would be told a second time.
    unsound = {each.file.parent.name for each in problems if each.file.stem == "common"}
    for name in games:
        if name in additions.own_games:
            inquiry = Inquiry(additions, name, [each for each in languages if each not in unsound])
            check_texts(inquiry)
            check_source(inquiry)
            note_idle_declarations(inquiry)
            note_events_without_you(inquiry)
            with inquiry.watchdog.watching():
                check_play(inquiry)
                check_referee(inquiry)
            problems += inquiry.problems
            for notice in additions.worded(inquiry.notices):
                progress.notice(str(notice))
    return additions.worded(problems)
