"""A game's own part of My box: what its `box.html` defines, all of which is optional."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from markupsafe import Markup

from gamenight.boxes import forms
from gamenight.boxes.columns import Column
from gamenight.engine import Entry, HasPack, Pack
from gamenight.engine.game import AnyGame
from gamenight.resources import folder
from gamenight.web.rendering.templates import loader, macros


@cache
def _macros_of(game_id: str) -> Any:
    own = f"{folder(game_id)}/box.html"
    return macros(own) if own in loader.list_templates() else None


@dataclass(frozen=True)
class GameParts:
    game: AnyGame
    macros: Any
    """The module of `box.html`, or None."""

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        return cls(game, _macros_of(game.id))

    @property
    def unshown(self) -> tuple[str, ...]:
        """The fields that a card leaves out, as when its text already says them."""
        return getattr(self.macros, "unshown", ())

    def card_text(self, entry: Entry) -> str:
        return pack.card_text(entry) if (pack := HasPack.of(self.game)) else ""

    def art(self, kind: str, entry: Entry) -> Markup:
        return self._drawn("art", kind, entry)

    def on_card(self, entry: Entry) -> Markup:
        return self._drawn("on_card", entry)

    def widget(self, column: Column, cell: str) -> Markup:
        """In the place of a field's usual input."""
        return self._drawn("widget", column, cell)

    def whole_kind(self, kind: str, pack: Pack) -> Markup:
        """One form for all the entries of a kind, such as a track."""
        return self._drawn("whole_kind", self.game, kind, pack, forms.shown_of)

    def _drawn(self, name: str, *arguments: object) -> Markup:
        macro = getattr(self.macros, name, None)
        return Markup(macro(*arguments)).strip() if macro else Markup()
