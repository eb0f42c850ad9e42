"""Runs as the site's Python starts, and finds the compiled modules in their one shared library.

mypyc gives each module a small library of its own, which only calls into that one. Under Pyodide
loading each takes longer than running most of them.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_LIBRARY = "emptychair._engines__mypyc"


class _CompiledModules:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not name.startswith("emptychair.") or name == _LIBRARY:
            return None
        start = getattr(import_module(_LIBRARY), f"init_{name.replace('.', '___')}", None)
        return None if start is None else ModuleSpec(name, self, loader_state=start)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return import_module("start_module").call(spec.loader_state)

    def exec_module(self, module: ModuleType) -> None:
        """Do nothing, since starting a compiled module runs it."""


sys.meta_path.append(_CompiledModules())
