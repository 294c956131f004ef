"""Letting a link find its file, though one has “å” as a letter and the other as “a” and a ring."""

from unicodedata import normalize

from mkdocs.structure.files import File, Files


def accept_any_spelling(files: Files) -> None:
    """Macs save names in the second way. The file keeps its own spelling, and so its address."""
    parts = {part for file in files for part in file.src_uri.split("/") if not part.isascii()}
    on_disk = {normalize("NFC", part): part for part in sorted(parts)}
    find = files.get_file_from_path

    def find_any(path: str) -> File | None:
        respelt = (on_disk.get(normalize("NFC", part), part) for part in path.split("/"))
        return find(path) or find("/".join(respelt))

    if on_disk:
        files.get_file_from_path = find_any  # type: ignore[method-assign]
