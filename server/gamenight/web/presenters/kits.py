"""The kit editor's two pages. Their forms follow from the fields of the game's kit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import urlencode

from gamenight.boxes.columns import Column
from gamenight.boxes.kits.cells import typed_columns
from gamenight.boxes.kits.saved import SavedKit
from gamenight.boxes.kits.sheets import Uploaded
from gamenight.boxes.spreadsheets import ENCODINGS
from gamenight.engine import Choice, EntryKey, HasQuestOption, KitEntry, KitPart, Options, _, joined, ngettext
from gamenight.engine.game import AnyGame
from gamenight.web.queries import holds

_MOST_LISTED = 60
_MOST_IGNORED_NAMED = 10


def address_of(game: str, name: str, path: str = "", **query: str) -> str:
    return f"/games/{game}/kit{path}?{urlencode({'name': name, **query})}"


def news_of(uploaded: Uploaded) -> str:
    news = [
        _("From the sheet: {added} added, {changed} changed.", added=uploaded.added, changed=uploaded.changed)
    ]
    if ignored := uploaded.ignored[:_MOST_IGNORED_NAMED]:
        news.append(
            ngettext(
                "This column was left out: {columns}.",
                "These columns were left out: {columns}.",
                len(ignored),
                columns=joined(ignored),
            )
        )
    return joined(news, " ")


class KitList(NamedTuple):
    game: AnyGame
    names: Sequence[str]

    @property
    def kits(self) -> list[tuple[str, str]]:
        return [(name, address_of(self.game.id, name)) for name in sorted(self.names, key=str.casefold)]

    @property
    def built_in(self) -> tuple[Choice, ...]:
        fields = (setting.field for setting in self.game.settings(self.game.read_options({})))
        return next(each.choices for each in fields if each.name == self._option)

    def options_for(self, built_in: str) -> Options:
        options: Options = self.game.read_options({self._option: built_in})
        return options

    @property
    def _option(self) -> str:
        taking = HasQuestOption.of(self.game)
        assert taking is not None
        return taking.quest_option


class Blank(NamedTuple):
    column: Column
    input: str
    """flag, select, boxes, number, note or text."""
    value: object
    hint: str
    choices: tuple[Choice, ...] = ()


class EntryForm(NamedTuple):
    id: str
    """A new one empties the form."""
    address: str
    blanks: list[Blank]
    has_picture: bool
    photo: str
    after: str
    """The id of the kind's last entry, by which a form that is sent twice is known."""


class EntryLine(NamedTuple):
    id: str
    name: str
    photo: str
    summary: str
    edit: str
    remove: str
    earlier: str
    form: EntryForm | None


class KindSection(NamedTuple):
    kind: str
    title: str
    settings: EntryForm | None
    """For a kind of one entry, in place of all the rest."""
    lines: list[EntryLine]
    total: int
    adding: EntryForm | None
    news: str
    is_searchable: bool


class PartSection(NamedTuple):
    part: KitPart
    is_ticked: bool
    kinds: list[KindSection]


@dataclass(frozen=True)
class KitPage:
    game: AnyGame
    name: str
    kit: SavedKit
    editing: str = ""
    """The key of the entry whose form is open."""
    search: str = ""
    news: Mapping[str, str] = field(default_factory=dict)

    def address(self, path: str = "", **query: str) -> str:
        return address_of(self.game.id, self.name, path, **query)

    @property
    def encodings(self) -> Mapping[str, str]:
        return ENCODINGS

    @property
    def warnings(self) -> list[str]:
        return list(self.kit.in_play.warnings())

    @property
    def parts(self) -> list[PartSection]:
        ticks = [(part, self.kit.is_ticked(part)) for part in self.kit.whole.parts]
        return [PartSection(part, on, [*map(self._section, part.kinds)] if on else []) for part, on in ticks]

    def _section(self, kind: str) -> KindSection:
        entries, most = list(self.kit.entries(kind).values()), self.kit.whole.most[kind]
        title = self.kit.whole.kinds()[kind]
        if most == 1:
            return KindSection(kind, title, self._form(kind, entries[0]), [], 1, None, "", False)
        is_long = len(entries) > _MOST_LISTED
        found = [each for each in entries if not is_long or holds(each.name, self.search)]
        lines = [self._line(kind, entry, entry is entries[0] or is_long) for entry in found[-_MOST_LISTED:]]
        adding = self._form(kind, None) if len(entries) < most else None
        return KindSection(kind, title, None, lines, len(entries), adding, self.news.get(kind, ""), is_long)

    def _line(self, kind: str, entry: KitEntry, stays: bool) -> EntryLine:
        key = EntryKey(kind, entry.id)
        return EntryLine(
            id=f"{kind}-{entry.id}",
            name=entry.name,
            photo=entry.photo,
            summary=joined(filter(None, [_said(entry, each) for each in typed_columns(type(entry))]), " · "),
            edit=f"{self.address(edit=key, q=self.search)}#{kind}-{entry.id}",
            remove=self.address(f"/{kind}/remove", id=entry.id),
            earlier="" if stays else self.address(f"/{kind}/earlier", id=entry.id),
            form=self._form(kind, entry) if key == self.editing else None,
        )

    def _form(self, kind: str, entry: KitEntry | None) -> EntryForm:
        entry_type = self.kit.whole.entry_type(kind)
        return EntryForm(
            id=f"{kind}-form-{entry.id}" if entry else f"{kind}-new-{self.kit.next_number(kind)}",
            address=self.address(f"/{kind}/entry", **({"id": entry.id, "q": self.search} if entry else {})),
            blanks=[self._blank(entry_type, column, entry) for column in typed_columns(entry_type)],
            has_picture=entry_type.has_picture,
            photo=entry.photo if entry else "",
            after=next(reversed(self.kit.entries(kind)), ""),
        )

    def _blank(self, entry_type: type[KitEntry], column: Column, entry: KitEntry | None) -> Blank:
        value = getattr(entry, column.name) if entry else "" if column.default is ... else column.default
        hint = entry_type.model_fields[column.name].description or ""
        if reference := entry_type.references.get(column.name):
            there = self.kit.entries(reference.kind)
            names = tuple(Choice(each.name, each.name) for each in there.values())
            chosen = (
                [there[id].name for id in self.kit.whole.referred_to(entry, column.name)] if entry else []
            )
            if reference.is_list:
                return Blank(column, "boxes", chosen, hint, names)
            return Blank(column, "select", chosen[0] if chosen else "", hint, names)
        if column.type == "word":
            return Blank(column, "select", value, hint, tuple(map(Choice, column.words, column.word_labels)))
        return Blank(column, "note" if column.is_note else column.type, value, hint)


def _said(entry: KitEntry, column: Column) -> str:
    """A field in the list of entries, unless it has its default."""
    value = getattr(entry, column.name)
    if column.name == "name" or value == column.default:
        return ""
    if column.type == "flag":
        return column.label if value else _("{field}: no", field=column.label)
    if column.type == "word":
        return column.word_labels[column.words.index(value)]
    is_prose = column.name in entry.worded and column.name not in entry.references
    return str(value) if is_prose else _("{field}: {value}", field=column.label, value=value)
