"""A project with a home page and one lesson, which is enough for most of the command."""

from logging import DEBUG

from click.testing import CliRunner

from kortskole.checks.translation import tell_of_copies
from kortskole.commands.cli import main
from kortskole.commands.language.plan import Job
from kortskole.jobs import progress
from kortskole.jobs.memo import Memo
from kortskole.project.reading import Sources, read_project
from kortskole.project.settings import open_project
from tests.additions.support import OwnProject
from tests.build.support import LESSON, ROOT


class Site(OwnProject):
    def __init__(self, root, games=("spit",)):
        super().__init__(root, games)
        self.write("mkdocs.yml", f"INHERIT: {ROOT / 'mkdocs.yml'}\n")
        self.keep("en")
        self.write("docs/en/index.md", "# Our club {#top}\n\nWe meet on Mondays.\n")
        self.write("tutorials/one.yml", LESSON)

    def keep(self, languages):
        self.write("kortskole.yml", f"languages: [{languages}]\ngames: [{', '.join(self.games)}]\n")

    def take(self, *names):
        """Files of our own site."""
        for name in names:
            self.write(name, (ROOT / name).read_text("utf-8"))

    def run(self, *arguments, status=0):
        done = CliRunner().invoke(main, [*arguments, str(self.root)], catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output.replace(f"{self.root}/", "")

    def sources(self, coming=None):
        settings = open_project(self.root, coming)
        languages = settings.languages or ["en", "nb"]
        return Sources(self.root / "docs", self.root / "tutorials", languages, settings)

    def job(self, code):
        return Job.of(self.sources(code), code)

    def told(self, caplog):
        """The notes on what is left to translate, each with the lines that `--verbose` adds."""
        project, problems = read_project(self.sources(), Memo())
        assert problems == []
        caplog.clear()
        with caplog.at_level(DEBUG, progress.log.name):
            tell_of_copies(project)
        return [line.replace(f"{self.root}/", "") for line in caplog.messages]
