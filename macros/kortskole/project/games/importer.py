"""Importing a project's code as `games`, a package that no other code in the process sees."""

import builtins
import importlib
import importlib.util
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from kortskole.project.games.sources import PACKAGE, GameCode

T = TypeVar("T")
_ALIAS = re.compile(rf"\b{PACKAGE}@[0-9a-f]+")


def as_written(text: str) -> str:
    """With any module called what its author calls it."""
    return _ALIAS.sub(PACKAGE, text)


class Importer(MetaPathFinder, Loader):
    """Has Python import the code under an alias, such as `games@1f3a`, made from its digest.

    So two projects never meet in `sys.modules`, nor do two versions of one. The code's own imports
    come back here, where `games` is exchanged for the alias.
    """

    def __init__(self, code: GameCode) -> None:
        self._code = code
        self._alias = f"{PACKAGE}@{sha256(repr(code).encode()).hexdigest()[:16]}"
        util = _stand_in(importlib.util, find_spec=partial(self._by_name, importlib.util.find_spec))
        self._stand_ins = {
            importlib: _stand_in(
                importlib, import_module=self.import_module, __import__=self._import, util=util
            ),
            importlib.util: util,
        }

    def import_module(self, name: str, package: str | None = None) -> ModuleType:
        """As that of `importlib`, but with this project's `games`."""
        module = self._by_name(importlib.import_module, name, package)
        return self._stand_ins.get(module, module)

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name.partition(".")[0] != self._alias:
            return None
        stem = as_written(name).replace(".", "/")
        package = f"{stem}/__init__.py"
        path = package if package in self._code.sources else f"{stem}.py"
        if path not in self._code.sources:
            return None
        spec = ModuleSpec(
            name, self, origin=str(self._code.folder.parent / path), is_package=path == package
        )
        spec.has_location = True
        return spec

    def exec_module(self, module: ModuleType) -> None:
        """From the sources as they were read. The files may have changed since."""
        file = Path(module.__file__ or "")
        source = self._code.sources[file.relative_to(self._code.folder.parent).as_posix()]
        vars(module)["__builtins__"] = {**vars(builtins), "__import__": self._import}
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        """As `__import__`, down to the names of its parameters."""
        name = name if level else self._own(name)
        module = self._finding(builtins.__import__, name, globals, locals, fromlist, level)
        return self._stand_ins.get(module, module)

    def _by_name(self, function: Callable[..., T], name: str, package: str | None = None) -> T:
        return self._finding(function, self._own(importlib.util.resolve_name(name, package)))

    def _finding(self, function: Callable[..., T], *arguments: object) -> T:
        """Call one of Python's import functions, and be among its finders only while it runs."""
        sys.meta_path.append(self)
        try:
            return function(*arguments)
        except ModuleNotFoundError as error:
            error.name = error.name and as_written(error.name)
            raise
        finally:
            sys.meta_path.remove(self)

    def _own(self, name: str) -> str:
        first, dot, rest = name.partition(".")
        return self._alias + dot + rest if first == PACKAGE else name


def _stand_in(module: ModuleType, **members: object) -> ModuleType:
    """The module, but for these members."""
    stand_in = ModuleType(module.__name__)
    vars(stand_in).update(members, __getattr__=partial(getattr, module))
    return stand_in
