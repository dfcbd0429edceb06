"""A draft on the screen of one who picks, or who chooses in secret."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from gamenight.engine import Field, OfferReport, Offers, Text, _
from gamenight.games.draco_magi.pack.faces import Face, face_among
from gamenight.games.draco_magi.rules.components.dragons import (
    BASE_COPIES,
    BASE_IDS,
    SPECIALS_IN_A_DECK,
    Faction,
)
from gamenight.games.draco_magi.views.sums import Sum
from gamenight.games.draco_magi.views.table_view import GridCard

VERBS = ("pick", "star", "unstar", "lock_picks", "chose_by_hand", "rank_wishes")


class GridPlace(NamedTuple):
    id: str
    card: GridCard
    face: Face


@dataclass(frozen=True)
class Grid:
    cards: tuple[GridCard, ...]
    tappable: bool
    you: Faction | None
    entered: dict[str, Face]

    @property
    def places(self) -> list[GridPlace]:
        return [GridPlace(card.id, card, face_among(self.entered, card.id)) for card in self.cards]


@dataclass(frozen=True)
class DeckSoFar:
    picks: tuple[Face, ...]
    entered: dict[str, Face]
    is_secret: bool = False
    """Only the phone knows what is ticked, so its script adds that to these sums."""
    is_ranked: bool = False

    @property
    def most_counted(self) -> int | None:
        """Of a ranking, only the best wishes would make the deck."""
        return SPECIALS_IN_A_DECK if self.is_ranked else None

    @property
    def base(self) -> tuple[Face, ...]:
        return tuple(face_among(self.entered, id) for id in BASE_IDS)

    @property
    def specials_sum(self) -> Sum:
        return Sum.of(self.picks)

    @property
    def base_sum(self) -> Sum:
        return Sum.of(self.base * BASE_COPIES)

    @property
    def whole_sum(self) -> Sum:
        return Sum.of(self.base * BASE_COPIES + self.picks)


class Tools(NamedTuple):
    """Sorting, filtering and the sum. They show once a dragon has been entered."""

    deck: DeckSoFar | None
    """None on the dashboard, where each side has its own sum."""


@dataclass(frozen=True)
class PickBar:
    star: OfferReport | None
    unstar: OfferReport | None
    pick: OfferReport | None

    @classmethod
    def of(cls, offers: Offers) -> Self:
        return cls(offers.get("star"), offers.get("unstar"), offers.get("pick"))

    @property
    def hint(self) -> Text:
        if self.star or self.unstar:
            return _("Tap a dragon to read it, star it or pick it.")
        return _("Tap a dragon to read it.")


@dataclass(frozen=True)
class SecretChoice:
    lock: OfferReport
    by_hand: OfferReport | None
    entered: dict[str, Face]

    @classmethod
    def of(cls, offers: Offers, entered: dict[str, Face]) -> Self | None:
        lock = offers.get("lock_picks") or offers.get("rank_wishes")
        return cls(lock, offers.get("chose_by_hand"), entered) if lock else None

    @property
    def dragons(self) -> Field:
        return self.lock.fields[0]

    @property
    def faces(self) -> list[Face]:
        return [face_among(self.entered, each.value) for each in self.dragons.choices]

    @property
    def is_ranked(self) -> bool:
        return self.lock.verb == "rank_wishes"

    @property
    def hint(self) -> Text:
        if self.is_ranked:
            return _(
                "Tap your wishes, best first: ten or more. "
                "If they run out you get random dragons; twenty never do."
            )
        return _("Tap ten dragons. Nobody else sees which.")
