"""Keeps compiled templates between starts, as Python keeps its modules: beside the source, where it can."""

from contextlib import suppress
from pathlib import Path
from pickle import UnpicklingError

import jinja2
from jinja2.bccache import Bucket

_HERE = Path(__file__).parent


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    def __init__(self, folder: Path = _HERE / "__pycache__") -> None:
        super().__init__(str(folder), "template-%s.pyc")
        # What a template compiles to also depends on Jinja, and on how this package sets it up.
        modules = [*_HERE.glob("*.py"), *Path(jinja2.__file__).parent.glob("*.py")]
        self._compiler = str(sorted(module.stat().st_mtime_ns for module in modules))

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._compiler + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)
