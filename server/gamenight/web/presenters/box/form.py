"""One entry's form: its card, its fields, and what can be done with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from markupsafe import Markup

from gamenight.boxes import forms
from gamenight.boxes.columns import Column, columns_of
from gamenight.boxes.contents import Contents
from gamenight.boxes.forms import Form
from gamenight.engine import Choice, Entry, EntryKey, Lack, Origin, Pack, _, with_id
from gamenight.engine.pack_files import DISABLED
from gamenight.web.presenters.box.card import Card
from gamenight.web.presenters.box.game_parts import GameParts
from gamenight.web.presenters.box.shortened import LACKS_SHOWN, Shortened

_LETTERS_A_LINE = 45


@dataclass(frozen=True)
class Input:
    column: Column
    value: str
    is_locked: bool
    widget: Markup
    """The game's own, if it has one."""

    @property
    def is_wide(self) -> bool:
        return self.column.is_note or self.column.name == "name"

    @property
    def choices(self) -> list[Choice]:
        if self.column.type == "flag":
            return [Choice("no", _("No")), Choice("yes", _("Yes"))]
        return list(map(Choice, self.column.words, self.column.word_labels))

    @property
    def lines(self) -> int:
        return 1 + len(self.value) // _LETTERS_A_LINE


@dataclass(frozen=True)
class PlacePicker:
    """For a new entry whose id the rules dictate."""

    name: str
    label: str
    choices: list[Choice]
    chosen: Choice | None


@dataclass(frozen=True)
class Button:
    action: str
    label: str
    is_dangerous: bool = False


@dataclass(frozen=True)
class PartLink:
    address: str
    name: str
    """Empty while the part has not been entered."""
    is_current: bool


@dataclass(frozen=True)
class Owner:
    name: str
    address: str
    """Empty if the owner is no entry."""


@dataclass(frozen=True)
class EntryForm:
    parts: GameParts
    contents: Contents
    form: Form
    all_lacks: Sequence[Lack]

    @cached_property
    def key(self) -> EntryKey:
        return EntryKey(self.form.kind, self.form.id)

    @cached_property
    def entry(self) -> Entry | None:
        """None for a new one."""
        return self._whole.find(self.key)

    @property
    def address(self) -> str:
        return f"/box/{self.parts.game.id}/{self.key.kind}"

    @property
    def card(self) -> Card | None:
        return Card(self.parts, self.key.kind, self.form.card) if self.form.card else None

    @property
    def namesake_id(self) -> str:
        return namesake_id(self._whole, self.key) if self.entry else ""

    @property
    def shown(self) -> str:
        return self.form.shown

    @property
    def copy_of(self) -> str:
        return self.form.cells.get("copy", "")

    @property
    def is_disabled(self) -> bool:
        return bool(self.contents.stored.get(self.key, {}).get(DISABLED))

    @property
    def is_printed(self) -> bool:
        return self.entry is not None and self.entry.origin is Origin.PRINTED

    @property
    def can_duplicate(self) -> bool:
        return self.key.kind in self._whole.growing and (self._places is None or self._is_owned)

    @property
    def buttons(self) -> list[Button]:
        buttons = []
        if self._whole.can_lose(self.key):
            buttons.append(
                Button("enable", _("Enable")) if self.is_disabled else Button("disable", _("Disable"))
            )
        if self._built_in is None:
            buttons.append(Button("delete", _("Delete"), is_dangerous=True))
        elif self.contents.stored.get(self.key):
            buttons.append(Button("reset", _("Reset to built-in")))
        return buttons

    @property
    def parts_title(self) -> str:
        return self._whole.kinds()[self._part_keys[0].kind] if self._part_keys else ""

    @property
    def part_links(self) -> list[PartLink]:
        links = []
        for key in self._part_keys:
            part = self._whole.find(key)
            query = f"entry={key.id}" if part else f"new={quote(with_id('', key.id))}"
            links.append(PartLink(f"?kind={key.kind}&{query}", part.name if part else "", key == self.key))
        return links

    @cached_property
    def owner(self) -> Owner | None:
        places = self._places or {}
        if owner := self._owner_key:
            return Owner(places[self._place], f"?kind={owner.kind}&entry={owner.id}")
        if self.entry and self._is_owned and self.key.id in places:
            return Owner(places[self.key.id], "")
        return None

    @cached_property
    def lacks(self) -> Shortened:
        """What it goes without, and what goes without it."""
        own = [lack.sentence for lack in self.all_lacks if self.key in (lack.key, *lack.causes)]
        return Shortened.of(own, LACKS_SHOWN)

    @cached_property
    def place_picker(self) -> PlacePicker | None:
        if self._places is None or self.entry:
            return None
        choices = {
            id: Choice(with_id("", id) if self._is_owned else str(label), label)
            for id, label in forms.vacant(self._whole, self.key.kind).items()
        }
        name, label = ("owner", _("It belongs to")) if self._is_owned else ("name", _("Which one"))
        return PlacePicker(name, label, list(choices.values()), choices.get(self._place))

    @property
    def inputs(self) -> list[Input]:
        picked = self.place_picker.name if self.place_picker else None
        columns = columns_of(self._whole.entry_type(self.key.kind))
        return [self._input(column) for column in columns if column.name != picked]

    def _input(self, column: Column) -> Input:
        cell = self.form.cells[column.name]
        return Input(column, cell, self._is_locked(column), self.parts.widget(column, cell))

    def _is_locked(self, column: Column) -> bool:
        built_in = self._built_in
        return built_in is not None and (built_in.origin is Origin.PRINTED or column.name in built_in.fixed)

    @property
    def _whole(self) -> Pack:
        return self.contents.whole

    @property
    def _built_in(self) -> Entry | None:
        return self.contents.built_in.find(self.key)

    @property
    def _is_owned(self) -> bool:
        return self.key.kind in self._whole.owned

    @cached_property
    def _places(self) -> Mapping[str, str] | None:
        return self._whole.places(self.key.kind)

    @cached_property
    def _place(self) -> str:
        """Its id, or the one that a new entry's form was opened for."""
        return self.form.id or forms.place_of(self._whole, self.form)

    @cached_property
    def _owner_key(self) -> EntryKey | None:
        owner = self._whole.owner_of(EntryKey(self.key.kind, self._place))
        return EntryKey.parse(owner) if owner else None

    @cached_property
    def _part_keys(self) -> list[EntryKey]:
        """Its own parts, or those of its owner."""
        return list(map(EntryKey.parse, self._whole.parts_of(self._owner_key or self.key)))


def namesake_id(pack: Pack, key: EntryKey) -> str:
    """What to type for an entry that an earlier one shares its name with. Most kinds are never typed."""
    is_typed = any(key.kind in pack.entry_type(kind).mentions.values() for kind in pack.kinds())
    return key.id if is_typed and not pack.directory(key.kind).is_first(key.id) else ""
