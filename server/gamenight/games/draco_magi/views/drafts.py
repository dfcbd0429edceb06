"""A draft on the screen of one who picks, or who chooses in secret."""

from dataclasses import dataclass
from typing import Self

from gamenight.engine import Field, OfferReport, Offers, Text, _
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.views.table_view import GridCard

VERBS = ("pick", "star", "unstar", "lock_picks", "chose_by_hand", "rank_wishes")


@dataclass(frozen=True)
class Grid:
    cards: tuple[GridCard, ...]
    tappable: bool
    you: Faction | None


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
            return _("Tap a dragon to read its note, star it or pick it.")
        return _("Tap a dragon to read its note.")


@dataclass(frozen=True)
class SecretChoice:
    lock: OfferReport
    by_hand: OfferReport | None

    @classmethod
    def of(cls, offers: Offers) -> Self | None:
        lock = offers.get("lock_picks") or offers.get("rank_wishes")
        return cls(lock, offers.get("chose_by_hand")) if lock else None

    @property
    def dragons(self) -> Field:
        return self.lock.fields[0]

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
