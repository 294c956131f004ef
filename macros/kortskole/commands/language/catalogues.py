"""Giving a language the catalogues' texts that the kept games need."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from itertools import groupby
from pathlib import Path

from kortskole.checks.conformance.languages import untranslated
from kortskole.commands.language.codes import own_texts
from kortskole.commands.language.plan import Change, Job
from kortskole.files.editing import Editor, scalar
from kortskole.files.messages import ENGLISH, MESSAGES
from kortskole.files.yaml_places import Node, roots
from kortskole.project.texts.fallback import is_searched, lacking, without_variants
from kortskole.project.texts.kinship import game_of_key

_COMMENT = re.compile(r"(?: +#.*)?")


def catalogue_changes(job: Job) -> Iterator[Change]:
    texts, files = job.project.texts, dict[str, dict[str, str]]()
    own = _own_texts(job)
    for key, text in (_our_texts(job) | own).items():
        scope, _, name = key.partition(".")
        files.setdefault(scope, {})[name] = text
    for scope, wanted in files.items():
        file, before = texts.file_for(job.code, scope), None
        prefix = f"{scope}."
        is_own = any(key.startswith(prefix) for key in own)
        is_copy = job.is_foreign(job.source) and (is_own or not job.ours)
        if file.is_file():
            content = before = file.read_bytes()
        elif is_own and game_of_key(prefix) in _own_games(job):
            content = texts.file_for(job.source, scope).read_bytes()
        elif any(prefix + name in texts.shipped(ENGLISH) for name in wanted):
            content = _our_file(scope, wanted)
        else:
            content = b""
        yield Change(file, _completed(file, content, wanted), before, len(wanted), is_copy)


def _our_texts(job: Job) -> dict[str, str]:
    """Those of ours that it lacks, as the project has them in the language to copy from."""
    project = job.project
    english, source = project.texts.written(ENGLISH), project.texts.written(job.ours or job.source)
    lacks = untranslated(project.additions, job.code, project.settings.kept_games)
    named = own_texts(job.code)

    def text(key: str) -> str:
        plain = without_variants(key) if is_searched(key) else key
        return named.get(key, source.get(key, source.get(plain, english[key])))

    keys = (f"{scope}.{name}" for scope, names in lacks.items() for name in names)
    return {key: text(key) for key in keys}


def _own_texts(job: Job) -> dict[str, str]:
    """Those that it lacks of the project's games, and of what the project adds to ours."""
    texts, own_games = job.project.texts, _own_games(job)
    has = texts.written(job.code)
    stems = {*map(without_variants, (*has, *texts.shipped(ENGLISH)))}
    added = {
        key: entry.text
        for key, entry in texts.entries(job.source).items()
        if key not in stems and key not in texts.shipped(ENGLISH)
        if game_of_key(key) not in job.project.left_out.games
        # A foreign text for one of our games would hide the one that we have in this language.
        if game_of_key(key) in own_games or not (job.ours and job.is_foreign(job.source))
    }
    return {key: added[key] for key in lacking(has, added)}


def _own_games(job: Job) -> set[str]:
    return {*job.project.settings.kept_games}.intersection(job.project.additions.own_games)


def _our_file(scope: str, wanted: Mapping[str, str]) -> bytes:
    """Ours, for its comments and layout, with these texts and no section that has none of them."""
    text = (MESSAGES / ENGLISH / f"{scope}.yml").read_text("utf-8")
    [root] = roots(text)
    sections = {name.partition(".")[0] for name in wanted}
    for section, node in reversed(list(root.pairs())):
        assert node.key
        if section not in sections:
            text = text[: node.key.start] + text[node.end :].partition("\n")[2]
            continue
        for name, leaf in reversed(list(_leaves(section, node))):
            if (new := wanted.get(name, leaf.text or "")) != leaf.text:
                # A comment on our text does not hold for another.
                rest = _COMMENT.sub("", text[leaf.end :], count=1)
                text = text[: leaf.start] + scalar(new, quoted=leaf.in_brackets) + rest
    return text.encode()


def _leaves(name: str, node: Node) -> Iterator[tuple[str, Node]]:
    if not node.is_mapping:
        yield name, node
    for key, inner in node.pairs():
        yield from _leaves(f"{name}.{key}", inner)


def _completed(file: Path, content: bytes, wanted: Mapping[str, str]) -> bytes:
    """With the texts that it lacks at its end. Raises ProblemsError."""
    if not content:
        return "".join(f"{line}\n" for line in _lines(wanted, (), None)).encode()
    editor = Editor(file, content)
    had = _flat([document.data for document in editor.documents])
    if not (lacks := {name: text for name, text in wanted.items() if name not in had}):
        return content
    if not (editor.root and editor.root.children):
        raise editor.refusal()
    editor.append(list(_lines(lacks, dict(editor.root.pairs()), editor)))
    content, documents = editor.result()
    now = _flat([document.data for document in documents])
    if now.keys() != (had | lacks).keys():
        raise editor.refusal()
    return content


def _lines(
    texts: Mapping[str, str], taken: Collection[str], editor: Editor | None
) -> Iterator[str]:
    """A section cannot be opened twice, so a key of one that is `taken` is written in full."""
    write = editor.scalar if editor else scalar
    section_of = partial(re.sub, r"\..*", "")
    order = list(dict.fromkeys(map(section_of, texts)))
    ordered = sorted(texts, key=lambda name: order.index(section_of(name)))
    for section, names in groupby(ordered, section_of):
        if section in taken or section in texts:
            yield from (f"{write(name)}: {write(texts[name])}" for name in names)
        else:
            yield f"{write(section)}:"
            inner = {name.partition(".")[2]: texts[name] for name in names}
            yield from (f"  {line}" for line in _lines(inner, (), editor))


def _flat(documents: list[object], prefix: str = "") -> dict[str, object]:
    found: dict[str, object] = {}
    for data in documents:
        for key, value in data.items() if isinstance(data, dict) else ():
            name = f"{prefix}{key}"
            found |= _flat([value], f"{name}.") if isinstance(value, dict) else {name: value}
    return found
