"""Where each value of a YAML file stands, for changing the file without writing it anew."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from cardrules.core.fields import Path
from kortskole.files.yaml_events import events, unmasked


@dataclass(eq=False)
class Node:
    start: int
    end: int
    column: int
    in_brackets: bool
    """Whether what holds it is written with them."""
    has_brackets: bool = False
    is_mapping: bool = False
    quote: str = ""
    text: str | None = None
    """A scalar's."""
    children: list["Node"] = field(default_factory=list)
    """In a mapping, keys and values take turns."""
    key: "Node | None" = None
    original: "Node | None" = None
    """What an alias stands for."""

    @property
    def meant(self) -> "Node":
        return self.original or self

    def pairs(self) -> Iterator[tuple[str, "Node"]]:
        if self.is_mapping:
            for key, value in zip(self.children[::2], self.children[1::2], strict=True):
                yield key.text or "", value

    def at(self, path: Path) -> "Node | None":
        """Through aliases and merges, and whatever the keys' case."""
        if not path:
            return self
        step, node = path[0], self.meant
        if isinstance(step, int):
            return node.children[step].at(path[1:])
        own = {name.lower(): value for name, value in node.pairs()}
        if step.lower() in own:
            return own[step.lower()].at(path[1:])
        if not (merged := own.get("<<")):
            return None
        sources = [merged] if merged.meant.is_mapping else merged.meant.children
        return next(filter(None, (source.at(path) for source in sources)), None)


def roots(text: str) -> list[Node]:
    """One for each document that is not empty. The text is masked, and has no fault."""
    top = Node(0, 0, 0, in_brackets=False)
    holders: list[Node] = [top]
    anchors: dict[str, Node] = {}
    event: Any
    for event in events(text):
        holder, start, end = holders[-1], event.start_mark, event.end_mark.index
        if isinstance(event, yaml.CollectionEndEvent):
            # A block ends where the next thing begins, which is after that thing's comments.
            holder.end = end if holder.has_brackets else holder.children[-1].end
            holders.pop()
        elif isinstance(event, yaml.NodeEvent):
            while end and text[end - 1] in " \n":
                end -= 1
            node = Node(min(start.index, end), end, start.column, holder.has_brackets)
            if holder.is_mapping and len(holder.children) % 2:
                node.key = holder.children[-1]
            holder.children.append(node)
            if isinstance(event, yaml.AliasEvent):
                node.original = anchors[event.anchor or ""]
            elif event.anchor:
                anchors[event.anchor] = node
            if isinstance(event, yaml.ScalarEvent):
                node.text = unmasked(event.value)
                node.quote = event.style if event.style in ("'", '"') else ""
            elif isinstance(event, yaml.CollectionStartEvent):
                node.has_brackets = bool(event.flow_style)
                node.is_mapping = isinstance(event, yaml.MappingStartEvent)
                holders.append(node)
    return [node for node in top.children if node.children]
