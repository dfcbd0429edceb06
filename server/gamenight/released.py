"""Keeps the names of earlier releases working: the tables say where each has gone.

Nothing in Game Night itself uses an old name. All paths are below `gamenight`.
"""

import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import reduce, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

# TABLES
MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {}
MEMBERS: dict[str, dict[str, dict[str, str]]] = {}
ARGUMENTS: dict[str, dict[str, dict[str, str]]] = {}
GONE: set[str] = set()


def _read_tables() -> None:
    from pathlib import Path

    root = Path(__file__).parent
    for file in sorted((root.parents[1] / "moved").glob("*.txt")):
        for kind, path, *rest in (line.split() for line in file.read_text().splitlines() if line.strip()):
            parts = path.split(".")
            if kind == "module":
                MODULES[path] = rest[0]
            elif kind == "name":
                NAMES.setdefault(".".join(parts[:-1]), {})[parts[-1]] = rest[0]
            elif kind == "gone":
                GONE.add(path)
            elif kind in ("member", "argument"):
                cut = max(
                    n
                    for n in range(len(parts))
                    if root.joinpath(*parts[:n]).with_suffix(".py").exists()
                    or root.joinpath(*parts[:n]).is_dir()
                )
                table = MEMBERS if kind == "member" else ARGUMENTS
                table.setdefault(".".join(parts[:cut]), {}).setdefault(".".join(parts[cut:]), {})[rest[0]] = (
                    rest[1]
                )


_read_tables()
# END OF TABLES

_PREFIX = "gamenight."


class _OldModule(ModuleType):
    """Reads and sets each name where it is now."""

    def __getattr__(self, name: str) -> object:
        if name == "__all__" and (successor := MODULES.get(self._path)):
            public = [each for each in vars(import_module(_PREFIX + successor)) if not each.startswith("_")]
            return [*public, *NAMES.get(self._path, ())]
        if f"{self._path}.{name}" in MODULES:
            return import_module(f"{self.__name__}.{name}")
        if place := self._place_of(name):
            return getattr(*place)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        if name not in vars(self) and not isinstance(value, ModuleType) and (place := self._place_of(name)):
            setattr(*place, value)
        else:
            super().__setattr__(name, value)

    @property
    def _path(self) -> str:
        return self.__name__.removeprefix(_PREFIX)

    def _place_of(self, name: str) -> tuple[ModuleType, str] | None:
        if renamed := NAMES.get(self._path, {}).get(name):
            module, _dot, new_name = renamed.rpartition(".")
            return import_module(_PREFIX + module), new_name
        if name.startswith("__") or self._path not in MODULES or self._has_module(name):
            return None
        return import_module(_PREFIX + MODULES[self._path]), name

    def _has_module(self, name: str) -> bool:
        """A module that has become a package of the same name has modules of its own."""
        return f"{self._path}.{name}" in MODULES or bool(
            PathFinder.find_spec(name, vars(self).get("__path__", []))
        )


class _OldMember(property):
    def __init__(self, new: str) -> None:
        super().__init__(lambda thing: getattr(thing, new), lambda thing, value: setattr(thing, new, value))
        self.new = new

    def __get__(self, thing: object, owner: type | None = None) -> Any:
        return getattr(owner, self.new, self) if thing is None else getattr(thing, self.new)


def _with_old_keywords(function: Callable[..., Any], renamed: Mapping[str, str]) -> Callable[..., Any]:
    @wraps(function)
    def either(*args: object, **keywords: object) -> object:
        return function(*args, **{renamed.get(name, name): value for name, value in keywords.items()})

    signature, old_of = inspect.signature(function), {new: old for old, new in renamed.items()}
    parameters = [each.replace(name=old_of.get(name, name)) for name, each in signature.parameters.items()]
    vars(either)["__signature__"] = signature.replace(parameters=parameters)
    return either


def _accept_old_keywords(module: ModuleType, path: str, renamed: Mapping[str, str]) -> None:
    *owners, name = path.split(".")
    holder: Any = reduce(getattr, owners, module)
    if isinstance(cls := getattr(holder, name), type):
        holder, name = cls, "__new__" if issubclass(cls, tuple) else "__init__"
    found = inspect.getattr_static(holder, name)
    if isinstance(found, classmethod | staticmethod):
        setattr(holder, name, type(found)(_with_old_keywords(found.__func__, renamed)))
    else:
        setattr(holder, name, _with_old_keywords(found, renamed))


def _add_old_names(module: ModuleType) -> None:
    path = module.__name__.removeprefix(_PREFIX)
    for owner, renamed in MEMBERS.get(path, {}).items():
        for old, new in renamed.items():
            setattr(getattr(module, owner), old, _OldMember(new))
    for function, renamed in ARGUMENTS.get(path, {}).items():
        _accept_old_keywords(module, function, renamed)
    if path in MODULES or path in NAMES:
        module.__class__ = _OldModule


class _SourceLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)


class _MovedLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        _add_old_names(module)


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        old = name.removeprefix(_PREFIX)
        if old == name or not any(old in table for table in (MODULES, NAMES, MEMBERS, ARGUMENTS)):
            return None
        spec = PathFinder.find_spec(name, path)
        # An upgraded checkout may keep the folder of a package that has moved, with only its cache inside.
        if spec is None or spec.origin is None:
            is_package = any(each.startswith(f"{old}.") for each in MODULES)
            return ModuleSpec(name, _MovedLoader(), is_package=is_package)
        if isinstance(spec.loader, SourceFileLoader):
            spec.loader = _SourceLoader(name, spec.origin)
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
