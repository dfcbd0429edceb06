"""Around the two rows: the Torch, the room that the party is in, and a player's own abilities."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gamenight.engine import CardFace, OfferReport, _
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from gamenight.games.darkest_dungeon.rules.exploration.flipping import KINDS
from gamenight.games.darkest_dungeon.state import WON
from gamenight.games.darkest_dungeon.views.card_view import CardView
from gamenight.games.darkest_dungeon.views.regions.cards import ShownAbility, difficulty_label
from gamenight.games.darkest_dungeon.views.table_view import DungeonView, Situation, View
from gamenight.games.darkest_dungeon.views.unit_view import UnitView


@dataclass(frozen=True)
class TorchBar:
    dungeon: DungeonView
    adjust: OfferReport | None
    can_correct: bool
    has_badge: bool = True
    can_tap: bool = True

    @property
    def difficulty(self) -> str:
        return difficulty_label(self.dungeon.difficulty)

    @property
    def flipped(self) -> int:
        return len(self.dungeon.seen)

    @property
    def face_down(self) -> range:
        return range(self.flipped, self.dungeon.cards)

    @property
    def deck(self) -> tuple[str, ...]:
        """The kinds flipped. The host can force flips past the end of a real deck."""
        return self.dungeon.seen[: self.dungeon.cards]


class RoomFace(NamedTuple):
    title: str
    words: str
    icon: str = ""
    portrait: CardView | None = None
    """Shown instead of an icon."""
    read_out: CardView | None = None
    """Its text follows the words."""


@dataclass(frozen=True)
class RoomPanel:
    """The card that was flipped last, or how the dungeon has ended."""

    level: int
    kind: str | None
    card: CardView | None
    can_correct: bool = False
    situation: Situation = Situation.DUNGEON
    outcome: str | None = None
    only_in_animation: bool = False
    has_badge: bool = True
    can_tap: bool = True

    @property
    def is_result(self) -> bool:
        return self.outcome is not None or self.situation in (Situation.WIPED, Situation.CLEARED)

    @property
    def is_victory(self) -> bool:
        return self.outcome == WON

    @property
    def look(self) -> str:
        return self.outcome or self.kind or "gate"

    @cached_property
    def face(self) -> RoomFace:
        return self._result() if self.is_result else self._last_card()

    def _result(self) -> RoomFace:
        if self.is_victory:
            return RoomFace(_("Victory"), _("All five bosses are dead."))
        if self.outcome:
            return RoomFace(_("Defeat"), _("The campaign ends in dungeon {level}.", level=self.level), "dead")
        if self.situation is Situation.WIPED:
            return RoomFace(_("The party is dead"), _("The reserves can try this dungeon again."), "dead")
        assert self.card is not None
        words = _("In camp the party heals, levels up and shares the hoard.")
        return RoomFace(_("{boss} is dead", boss=self.card.name), words, portrait=self.card)

    def _last_card(self) -> RoomFace:
        card, kind = self.card, self.kind
        if kind is None:
            title = deck.title(self.level)
            return RoomFace(title, _("Each flip costs 1 Torch, and gives everyone 1 Stress."), "emblem")
        if kind == deck.EMPTY:
            return RoomFace(_("An empty room"), _("Only the Torch burns lower."), kind)
        if card is None:
            return RoomFace(KINDS[kind], _("Which one is it?"), kind)
        if kind in ("monsters", "bosses"):
            return RoomFace(card.name, KINDS[kind], portrait=card)
        return RoomFace(card.name, KINDS[kind], kind, portrait=card if card.photo else None, read_out=card)


def played_faces(view: View) -> tuple[CardFace, ...]:
    """Until a card is played in a fight, it is the monster's or the boss's that was flipped."""
    cards = view.played or ((view.card,) if view.fight and view.card else ())
    return tuple(card.face for card in cards if card.face)


@dataclass(frozen=True)
class OwnAbilities:
    heroes: tuple[UnitView, ...]

    def of(self, hero: UnitView) -> list[ShownAbility]:
        return [ShownAbility.of(ability) for ability in hero.usable_abilities]
