"""Adding a language to `languages` in the settings file."""

from collections.abc import Iterator

from cardrules.core.fields import Field
from kortskole.commands.language.plan import Change, Job
from kortskole.files.editing import Editor, scalar
from kortskole.project.settings import FILE_NAME


def settings_changes(job: Job) -> Iterator[Change]:
    if job.code in job.kept:
        return
    file, languages = job.project.settings.root / FILE_NAME, [*job.kept, job.code]
    if not file.exists():
        yield Change(file, f"languages: [{', '.join(map(scalar, languages))}]\n".encode())
        return
    editor = Editor(file, before := file.read_bytes())
    assert editor.root
    if not (listed := editor.root.at(("languages",))):
        editor.add_entry(editor.root, "languages", languages)
    elif listed.children:
        editor.add_item(listed, job.code)
    elif len(job.kept) == 1 and "\n" not in (listed.text or ""):
        editor.insert(listed.start, "[")
        editor.insert(listed.end, f", {editor.scalar(job.code, quoted=bool(listed.quote))}]")
    else:  # A list without its brackets.
        editor.insert(listed.end - len(listed.quote), f", {job.code}")
    content, [document] = editor.result()
    names = [name.word() for name in Field(document.data)["languages"].names()]
    if names != [each.lower() for each in languages]:
        raise editor.refusal()
    yield Change(file, content, before)
