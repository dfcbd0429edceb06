"""Lists every message in Python, templates, scripts and built-in packs, as a template for translators."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

import gamenight
from gamenight.boxes.columns import columns_of
from gamenight.engine.game import AnyGame
from gamenight.engine.messages import Message
from gamenight.games import GAMES
from gamenight.resources import STATIC, TEMPLATES

_EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".js": "javascript"}
_KEYWORDS = {"_": None, "gettext": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_JINJA = {"trimmed": "true", "silent": "false"}


class Found(NamedTuple):
    place: str
    """Without a line, so that the list changes only when the words do."""
    message: str | tuple[str, ...]
    context: str | None = None
    notes: tuple[str, ...] = ()


def own_messages() -> Iterator[Found]:
    """Game Night's, with those of the games that are built in."""
    for folder in (Path(gamenight.__file__).parent, TEMPLATES, STATIC / "js"):
        yield from _in_folder(folder)
    for game in GAMES.values():
        if not game.files:
            yield from _in_pack(game)


def plugin_messages(game: AnyGame) -> Iterator[Found]:
    assert game.files
    yield from _in_folder(Path(game.files))
    yield from _in_pack(game)


def as_template(messages: Iterable[Found], project: str) -> bytes:
    """The text of a `.pot` file."""
    catalog = Catalog()
    for found in messages:
        catalog.add(found.message, None, [(found.place, 0)], auto_comments=found.notes, context=found.context)
    text = BytesIO()
    write_po(text, catalog, width=110, omit_header=True, include_lineno=False)
    return _HEADER.format(project=project).encode() + text.getvalue()


_HEADER = """# The messages of {project}. `gamenight messages` writes this file.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def _in_folder(folder: Path) -> Iterator[Found]:
    # In a wheel, the templates and scripts lie inside the package as well.
    paths = [path for path in folder.rglob("*") if "_data" not in path.relative_to(folder).parts]
    for path in sorted(paths, key=Path.as_posix):
        if extractor := _EXTRACTORS.get(path.suffix):
            place = path.relative_to(folder.parent).as_posix()
            extracted = extract_from_file(extractor, path, _KEYWORDS, ["Translators:"], _JINJA)
            yield from (
                Found(place, message, context, tuple(notes)) for _line, message, notes, context in extracted
            )


def _in_pack(game: AnyGame) -> Iterator[Found]:
    """The prose of its entries, and the names of their fields, which My box shows on each card."""
    if (pack := game.built_in_pack()) is None:
        return
    texts = [getattr(entry, name) for _key, entry in pack.entries() for name in entry.worded]
    texts += [column.short_label for kind in pack.kinds() for column in columns_of(pack.entry_type(kind))]
    for text in texts:
        if isinstance(text, Message):
            yield Found(f"{game.id}/pack.toml", text.message, text.context or None)
