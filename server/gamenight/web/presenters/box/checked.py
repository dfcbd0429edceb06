"""The answer to a form that is being typed into, or that could not be saved."""

from dataclasses import dataclass

from gamenight.boxes.columns import EMPTY, columns_of
from gamenight.boxes.contents import Contents
from gamenight.boxes.forms import Form
from gamenight.engine import _
from gamenight.web.presenters.box.card import Card
from gamenight.web.presenters.box.game_parts import GameParts


@dataclass(frozen=True)
class CheckedForm:
    parts: GameParts
    contents: Contents
    form: Form
    is_typing: bool

    @property
    def errors(self) -> dict[str, str]:
        """By field, with nothing for one that is sound. A blank is no error until Save."""
        columns = [column.name for column in columns_of(self.contents.whole.entry_type(self.form.kind))]
        names = ["", *(name for name in ("owner", *columns) if name in self.form.cells)]
        errors = {name: self.form.errors.get(name, "") for name in names}
        return {name: error for name, error in errors.items() if not (self.is_typing and error is EMPTY)}

    @property
    def card(self) -> Card | None:
        return Card(self.parts, self.form.kind, self.form.card) if self.form.card else None

    @property
    def shown(self) -> str:
        return self.form.shown

    @property
    def notice(self) -> str:
        if any(name != "" for name in self.form.errors):
            return _("Not saved: see the note beside the field.")
        return _("Not saved: see the note above Save.")
