"""How a move stores what `Game.figures` said after it. Plain names are stored as plain JSON."""

from typing import Annotated

from pydantic import JsonValue, PlainSerializer, PlainValidator

from gamenight.engine import Chapter, Measure, Text
from gamenight.engine.stored_text import dump_recorded, load_recorded


def _dump_name(name: str) -> JsonValue:
    match name:
        case Chapter():
            heading = dump_recorded(name.heading)
            return {"title": dump_recorded(name.words), "number": name.number, "heading": heading}
        case Measure():
            return {"name": dump_recorded(name.words), "scale": name.scale}
    return dump_recorded(name)


def _load_name(stored: object) -> str:
    match stored:
        case {"title": title, "number": int(number), "heading": heading}:
            return Chapter(load_recorded(title), number, load_recorded(heading))
        case {"name": name, "scale": str(scale)}:
            return Measure(load_recorded(name), scale)
    return load_recorded(stored)


def _dump_figures(figures: dict[str, int]) -> JsonValue:
    if any(isinstance(name, Text) for name in figures):
        return [[_dump_name(name), value] for name, value in figures.items()]
    return dict(figures)


def _load_figures(stored: dict[str, int] | list[tuple[object, int]]) -> dict[str, int]:
    return stored if isinstance(stored, dict) else {_load_name(name): value for name, value in stored}


StoredChapter = Annotated[str, PlainValidator(_load_name), PlainSerializer(_dump_name)]
StoredFigures = Annotated[dict[str, int], PlainValidator(_load_figures), PlainSerializer(_dump_figures)]
