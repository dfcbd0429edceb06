"""One game's page: its kinds, and the entries of one kind or of a search."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from markupsafe import Markup

from gamenight.boxes.contents import Contents
from gamenight.boxes.forms import Form
from gamenight.boxes.search import search
from gamenight.boxes.spreadsheets import ENCODINGS
from gamenight.engine import EntryKey, HasBoxSteps, HasTrial, Lack, Origin, _, all_stand_ins, joined, ngettext
from gamenight.engine.game import AnyGame
from gamenight.web.presenters.box.card import Card
from gamenight.web.presenters.box.form import EntryForm, namesake_id
from gamenight.web.presenters.box.game_parts import GameParts

PAGE = 100

_FAULTS_SHOWN = 5
_DONE = {"restored": _("Restored."), "delete": _("Deleted; Earlier versions can bring it back.")}


@dataclass(frozen=True)
class KindLink:
    kind: str
    title: str
    entries: int
    stand_ins: int
    is_current: bool


@dataclass(frozen=True)
class EntryRow:
    card: Card
    address: str
    namesake_id: str
    summary: str
    is_current: bool
    is_disabled: bool
    misses_a_card: bool


@dataclass(frozen=True)
class Paging:
    first: int
    last: int
    total: int
    previous: str
    """An address, or nothing on the first page."""
    next: str


@dataclass(frozen=True)
class EntriesPage:
    parts: GameParts
    contents: Contents
    kind: str
    words: str
    """What is searched for."""
    opened: Form | None
    asked_start: int | None
    done: str
    """The code of what has just been done."""

    @property
    def game(self) -> AnyGame:
        return self.parts.game

    @property
    def has_steps(self) -> bool:
        return HasBoxSteps.of(self.game) is not None

    @property
    def has_trial(self) -> bool:
        return HasTrial.of(self.game) is not None

    @property
    def title(self) -> str:
        return self.contents.whole.kinds()[self.kind]

    @property
    def heading(self) -> str:
        return ngettext("{count} found", "{count} found", len(self._found)) if self.words else self.title

    @property
    def kinds(self) -> list[KindLink]:
        links = []
        for kind, title in self.contents.whole.kinds().items():
            entries = self.contents.pack.of_kind(kind).values()
            stand_ins = sum(entry.origin is Origin.STAND_IN for entry in entries)
            links.append(KindLink(kind, title, len(entries), stand_ins, kind == self.kind and not self.words))
        return links

    @property
    def faults(self) -> tuple[str, ...]:
        return self.contents.faults[:_FAULTS_SHOWN]

    @property
    def notice(self) -> str:
        if not self.done:
            return ""
        consequence = _("New tables follow; a table in play can update under its own My box.")
        return joined([_DONE.get(self.done, _("Saved.")), consequence], " ")

    @property
    def can_add(self) -> bool:
        return self.kind in self.contents.whole.growing

    @property
    def sheet_address(self) -> str:
        """Without its ending."""
        return f"/api/packs/{self.game.id}/{self.kind}"

    @property
    def encodings(self) -> Mapping[str, str]:
        return ENCODINGS

    @property
    def whole_kind(self) -> Markup:
        return (
            Markup() if self.words or self.opened else self.parts.whole_kind(self.kind, self.contents.whole)
        )

    @cached_property
    def form(self) -> EntryForm | None:
        return EntryForm(self.parts, self.contents, self.opened, self._lacks) if self.opened else None

    @property
    def rows(self) -> list[EntryRow]:
        lacking = {lack.key for lack in self._lacks}
        return [self._row(key, key in lacking) for key in self._found[self._start : self._start + PAGE]]

    @cached_property
    def are_all_stand_ins(self) -> bool:
        return all_stand_ins(self.contents.whole.entry(key).origin for key in self._found)

    @cached_property
    def paging(self) -> Paging | None:
        start, total = self._start, len(self._found)
        if total <= PAGE:
            return None
        address = f"?kind={self.kind}&q={quote(self.words)}&from="
        return Paging(
            first=start + 1,
            last=min(start + PAGE, total),
            total=total,
            previous=f"{address}{max(0, start - PAGE)}" if start else "",
            next=f"{address}{start + PAGE}" if start + PAGE < total else "",
        )

    @cached_property
    def _lacks(self) -> list[Lack]:
        return list(self.contents.pack.lacks(self.contents.whole))

    @cached_property
    def _found(self) -> list[EntryKey]:
        if self.words.strip():
            return search(self.contents.whole, self.words, self.parts.card_text)
        return [EntryKey(self.kind, id) for id in self.contents.whole.of_kind(self.kind)]

    @cached_property
    def _start(self) -> int:
        """Unless another page is asked for, the one with the entry that is open."""
        if self.asked_start is not None:
            return min(self.asked_start, len(self._found))
        place = self._found.index(self.form.key) if self.form and self.form.key in self._found else 0
        return place - place % PAGE

    @cached_property
    def _owners(self) -> dict[str, Mapping[str, str]]:
        return {kind: self.contents.whole.places(kind) or {} for kind in self.contents.whole.owned}

    def _row(self, key: EntryKey, misses_a_card: bool) -> EntryRow:
        card = Card(self.parts, key.kind, self.contents.whole.entry(key))
        address = f"?kind={key.kind}&entry={key.id}"
        return EntryRow(
            card=card,
            address=f"{address}&q={quote(self.words)}" if self.words else address,
            namesake_id=namesake_id(self.contents.whole, key),
            summary=self._summary(key, card),
            is_current=self.form is not None and self.form.key == key,
            is_disabled=self.contents.pack.find(key) is None,
            misses_a_card=misses_a_card,
        )

    def _summary(self, key: EntryKey, card: Card) -> str:
        parts = [self.contents.whole.kinds()[key.kind]] if self.words else []
        if key.id in (owners := self._owners.get(key.kind, {})):
            parts.append(owners[key.id])
        facts = joined([joined([fact.label, fact.value], " ") for fact in card.facts], " · ")
        return joined(filter(None, [*parts, card.text, facts]), " · ")
