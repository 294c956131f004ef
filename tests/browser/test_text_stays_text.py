"""An author's text shows as typed, in every place where it can stand."""

import json
from html import unescape

import pytest
from playwright.sync_api import expect

from tests.browser.reader import DESKTOP, Reader
from tests.browser.server import serving
from tests.build.support import LANGUAGES, LESSON, ROOT, Project
from tests.build.test_site import mkdocs_build, page

pytestmark = pytest.mark.slow

MARKUP = """</script></title>"'><i id="injected"> {{ 7 * 7 }} {% {0} {seat} $& *so* &lt; \\1 æ"""
TABLE = LESSON[: LESSON.index("task:")]


def text(name):
    return f"{name} {MARKUP}"


def in_each_language(name):
    return json.dumps(dict.fromkeys(LANGUAGES, text(name)))


TEXTS = f"task: {in_each_language('task')}\nsolved: {in_each_language('solved')}\n"
LESSONS = {
    "steps": f"{TABLE}solved: {in_each_language('solved')}\nsteps:\n"
    f"- {{task: {in_each_language('task')}, goal: played}}\n"
    f"- {{task: {in_each_language('second')}, goal: played}}\n",
    "choice": f"kind: predict\n{TABLE}{TEXTS}ask: choices\nmoves: play 6C 1\nchoices:\n"
    f"- {{text: {in_each_language('right')}, if: played}}\n"
    f"- {{text: {in_each_language('wrong')}, if: won}}\n",
    "story": f"kind: example\n{TABLE}{TEXTS}steps:\n"
    f"- say: {in_each_language('say')}\n- do: play 6C 1",
}
ANSWER = f"It {MARKUP}."


def front_matter(description, *more):
    lines = (f"title: {json.dumps(text('title'))}", f"description: {json.dumps(description)}")
    return "\n".join(("---", *lines, *more, "---\n\n"))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("texts"))
    nav = "[index.md, titled.md, spit/index.md, faq/index.md]"
    project.write("mkdocs.yml", f"INHERIT: {ROOT / 'mkdocs.yml'}\nnav: {nav}\n")
    for name, lesson in LESSONS.items():
        project.write(f"tutorials/{name}.yml", lesson.replace("7H, 9D", "5H, 9D"))
    tables = "\n\n".join(f'{{{{ scenarios("{name}") }}}}' for name in LESSONS)
    question = '{% call question() %}\n{{ scenarios("choice") }}\n{% endcall %}\n'
    for language, encoding in zip(LANGUAGES, ("utf-16", "cp1252"), strict=True):
        docs = f"docs/{language}"
        project.append(f"{docs}/spit/index.md", f"## More {{#more}}\n\n{tables}")
        titled = front_matter(text("description")) + f"Blåbær. {language}\n"
        (project.root / docs / "titled.md").write_text(titled, encoding, newline="\r\n")
        project.write(f"{docs}/faq/why.md", front_matter(ANSWER, "rule: spit.win") + question)
        project.write(f"{docs}/faq/index.md", "# Questions\n\n{{ questions() }}\n")
        for name in ("projector", "embed", "assignment"):
            project.write(f"{docs}/{name}.md", f"# {name}\n\n{{{{ {name}() }}}}\n")
        project.write(f"{docs}/teachers/assign.md", "# Assign\n\n{{ assignment_form() }}\n")
    done = mkdocs_build(project)
    assert done.returncode == 0, done.stdout
    return project


@pytest.fixture
def reader(browser, project):
    with serving(project.root / "site") as site:
        reader = Reader(browser, site, **DESKTOP)
        yield reader
        assert reader.page.locator("#injected").count() == 0
        assert reader.take_faults() == []
        reader.context.close()


def test_no_built_page_takes_a_text_for_markup(project):
    for file in (project.root / "site").rglob("index.html"):
        address = file.relative_to(project.root / "site").as_posix().removesuffix("index.html")
        built = page(project, address)
        assert not built.having("id", "injected"), address
        for script in built.having("type", "application/json"):
            json.loads(script.text)


@pytest.mark.parametrize("home", ["", "nb/"])
def test_a_pages_title_and_description(project, home):
    for address, description in (("titled/", text("description")), ("faq/why/", ANSWER)):
        built = page(project, home + address)
        by_tag = {each.tag: each for each in built.inside}
        assert by_tag["h1"].text.strip() == text("title")
        assert built.one("property", "og:title").attrs["content"] == text("title")
        assert built.one("property", "og:description").attrs["content"] == description
        assert built.one("name", "description").attrs["content"] == description
    assert "Blåbær." in page(project, f"{home}titled/").text
    assert text("title") in page(project, home).one("class", "md-footer").text
    assert json.loads(project.read("site/assets/pages.json"))[f"{home}titled/"] == text("title")
    entries = json.loads(project.read(f"site/{home}search/index.json"))["docs"]
    titles = {entry["location"]: entry["title"] for entry in entries}
    assert [unescape(titles[each]) for each in ("titled/", "faq/why/")] == [text("title")] * 2
    assert not any("<i " in entry["title"] + entry["text"] for entry in entries)


def test_a_lessons_texts_as_it_is_played(reader):
    page = reader.visit("spit/")
    steps, choice, story = (page.locator(f"[data-scenario={name}]") for name in LESSONS)
    expect(steps.locator(".ks-task-text")).to_have_text(text("task"))
    steps.locator("[data-card='6C']").click()
    steps.locator("[data-zone=centre-1]").click()
    expect(steps.locator(".ks-task-text")).to_have_text(text("second"))
    choices = choice.locator("[data-choice]")
    assert sorted(choices.all_text_contents()) == [text("right"), text("wrong")]
    choices.filter(has_text=text("right")).click()
    expect(choice.get_by_role("status")).to_contain_text(text("solved"))
    story.locator("[data-control=forward]").click()
    expect(story.get_by_role("status")).to_contain_text(text("say"))


def test_the_class_kit_and_search(reader):
    reader.spare_the_engine()
    for address, name in [
        ("projector/?scenario=why", "title"),
        ("assignment/?tasks=choice", "task"),
        ("teachers/assign/?tasks=choice,why", "title"),
        ("faq/why/", "title"),
    ]:
        page = reader.visit(address)
        expect(page.locator("article")).to_contain_text(text(name))
        expect(page.locator("#injected")).to_have_count(0)
    expect(page).to_have_title(f"{text('title')} - Kortskole")
    page.locator("[data-md-component=search-query]").press_sequentially("Blåbær")
    expect(page.locator(".md-search-result__list")).to_contain_text(text("title"))
