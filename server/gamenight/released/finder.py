"""Makes imports follow the table of old names."""

import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import reduce, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from gamenight.released.table import TABLE, Row

_PREFIX = "gamenight."
_replaced: dict[tuple[str, str], object] = {}


def _row(path: str) -> Row:
    return TABLE.get(path, Row())


class _OldModule(ModuleType):
    """Reads and sets each name where it is now."""

    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            successor = import_module(_PREFIX + (_row(self._path).moved_to or self._path))
            public = [each for each in vars(successor) if not each.startswith("_")]
            return [*public, *_row(self._path).names]
        # In release 0.1, importing a game's package imported its modules.
        if not name.startswith("__") and name not in _row(self._path).names and self._has_module(name):
            return import_module(f"{self.__name__}.{name}")
        if place := self._place_of(name):
            return getattr(*place)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        if name not in vars(self) and not isinstance(value, ModuleType) and (place := self._place_of(name)):
            _replaced.setdefault((self._path, name), getattr(*place, None))
            setattr(*place, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        """`mock.patch` and its like undo by deleting, since the name was never this module's own."""
        if (self._path, name) in _replaced and (place := self._place_of(name)):
            setattr(*place, _replaced.pop((self._path, name)))
        else:
            super().__delattr__(name)

    @property
    def _path(self) -> str:
        return self.__name__.removeprefix(_PREFIX)

    def _place_of(self, name: str) -> tuple[ModuleType, str] | None:
        row = _row(self._path)
        if renamed := row.names.get(name):
            module, _dot, new_name = renamed.rpartition(".")
            return import_module(_PREFIX + module), new_name
        if name.startswith("__") or not row.moved_to or self._has_module(name):
            return None
        return import_module(_PREFIX + row.moved_to), name

    def _has_module(self, name: str) -> bool:
        """A module that has become a package of the same name has modules of its own."""
        return bool(
            _row(f"{self._path}.{name}").moved_to
            or PathFinder.find_spec(name, vars(self).get("__path__", []))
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
        if keywords:
            return function(*args, **{renamed.get(name, name): value for name, value in keywords.items()})
        return function(*args)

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
    row = _row(module.__name__.removeprefix(_PREFIX))
    for owner, renamed in row.members.items():
        for old, new in renamed.items():
            setattr(getattr(module, owner), old, _OldMember(new))
    for function, renamed in row.arguments.items():
        _accept_old_keywords(module, function, renamed)
    if row.moved_to or row.names:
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
        if old == name or old not in TABLE:
            return None
        spec = PathFinder.find_spec(name, path)
        # An upgraded checkout may keep the folder of a package that has moved, with only its cache inside.
        if spec is None or spec.origin is None:
            is_package = any(each.startswith(f"{old}.") for each in TABLE)
            return ModuleSpec(name, _MovedLoader(), is_package=is_package)
        if isinstance(spec.loader, SourceFileLoader):
            spec.loader = _SourceLoader(name, spec.origin)
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
