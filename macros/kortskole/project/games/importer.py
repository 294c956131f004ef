"""Importing a project's code as `games`, a package that no other code in the process sees."""

import builtins
import importlib
import sys
from collections.abc import Mapping, Sequence
from hashlib import sha256
from importlib.util import resolve_name
from types import ModuleType

from kortskole.project.games.sources import PACKAGE, GameCode


class Importer:
    """The code's own `import` statements come back here, so Python's finders are left alone."""

    def __init__(self, code: GameCode) -> None:
        self._code = code
        self._modules: dict[str, ModuleType] = {}
        self._suffix = "@" + sha256(repr(code).encode()).hexdigest()[:12]
        self._importlib = ModuleType("importlib")
        vars(self._importlib).update(vars(importlib), import_module=self.import_module)

    def import_module(self, name: str, package: str | None = None) -> ModuleType:
        name = resolve_name(name, package).removesuffix(self._suffix)
        if name.partition(".")[0] != PACKAGE:
            return importlib.import_module(name)
        if parent := name.rpartition(".")[0]:
            self.import_module(parent)
        if name not in self._modules:
            self._run(name)
            if parent:
                setattr(self._modules[parent], name.rpartition(".")[2], self._modules[name])
        return self._modules[name]

    def _run(self, name: str) -> None:
        if not (path := self._path(name)):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        # Dataclasses look a module up in `sys.modules`, where it must not meet another project's.
        module = ModuleType(name + self._suffix)
        module.__file__ = str(self._code.folder.parent / path)
        module.__package__ = path.rpartition("/")[0].replace("/", ".")
        vars(module)["__builtins__"] = {**vars(builtins), "__import__": self._import}
        self._modules[name] = sys.modules[module.__name__] = module
        try:
            program = compile(self._code.sources[path], module.__file__, "exec", dont_inherit=True)
            exec(program, vars(module))
        except BaseException:
            del self._modules[name]
            raise

    def _path(self, name: str) -> str | None:
        paths = (name.replace(".", "/") + ending for ending in ("/__init__.py", ".py"))
        return next((path for path in paths if path in self._code.sources), None)

    def _import(
        self,
        name: str,
        names: Mapping[str, str] | None = None,
        _: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        """As `__import__`."""
        name = resolve_name("." * level + name, (names or {}).get("__package__"))
        if name.partition(".")[0] != PACKAGE:
            module = builtins.__import__(name, fromlist=fromlist or ())
            return self._importlib if name == "importlib" else module
        module = self.import_module(name)
        for inner in fromlist or ():
            if not hasattr(module, inner) and self._path(f"{name}.{inner}"):
                setattr(module, inner, self.import_module(f"{name}.{inner}"))
        return module if fromlist else self._modules[PACKAGE]
