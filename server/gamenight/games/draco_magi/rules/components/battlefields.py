"""A battlefield: its card, its gem, and a stack of dragons on each side."""

from enum import StrEnum

from pydantic import BaseModel, Field

from gamenight.engine import Text, _, capitalised, pgettext
from gamenight.games.draco_magi.rules.components.dragons import Faction, Special, full_name

UNNAMED = "?"
"""A card of a real deck, which the app only counts until it is placed."""
PER_SIDE = 3


class Gem(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"

    @property
    def colour(self) -> Text:
        return _COLOURS[self]

    @property
    def label(self) -> str:
        return capitalised(self.colour)


_COLOURS = {
    Gem.RED: pgettext("gem", "red"),
    Gem.BLUE: pgettext("gem", "blue"),
    Gem.GREEN: pgettext("gem", "green"),
    Gem.YELLOW: pgettext("gem", "yellow"),
    Gem.PURPLE: pgettext("gem", "purple"),
}


class Site(StrEnum):
    """Which card a battlefield is. The rule sheet names five."""

    OTHER = "other"
    CANYON = "canyon"
    JUNGLE = "jungle"
    LAKE = "lake"
    RUINS = "ruins"
    SALT_FLATS = "salt-flats"

    @property
    def label(self) -> Text:
        return _SITE_NAMES[self]


_SITE_NAMES = {
    Site.OTHER: pgettext("battlefield", "Other"),
    Site.CANYON: pgettext("battlefield", "Canyon"),
    Site.JUNGLE: pgettext("battlefield", "Jungle"),
    Site.LAKE: pgettext("battlefield", "Lake"),
    Site.RUINS: pgettext("battlefield", "Ruins"),
    Site.SALT_FLATS: pgettext("battlefield", "Salt Flats"),
}


class Piece(BaseModel):
    """A dragon in play. Its id tells it from other copies of the card."""

    id: int
    dragon: str
    owner: Faction

    @property
    def name(self) -> Text:
        return full_name(self.dragon, self.owner)

    def is_copy_of(self, other: "Piece") -> bool:
        return self.id != other.id and self.dragon == other.dragon and self.owner is other.owner


class Battlefield(BaseModel):
    number: int
    id: int = Field(default_factory=lambda place: place.get("number", 0))
    """Of the card that is laid here, so that a late tap never lands on the next one."""
    laid: bool = False
    site: Site = Site.OTHER
    card: str = ""
    """The id of its entry in the pack, if it was laid as one."""
    title: str = ""
    """The name that the players gave that entry."""
    gem: Gem | None = None
    stacks: dict[Faction, list[Piece]] = Field(
        default_factory=lambda: {faction: list[Piece]() for faction in Faction}
    )
    """By side, bottom first."""
    frozen: bool = False
    fought: bool = False

    @property
    def name(self) -> Text:
        if self.site is Site.OTHER and not self.title:
            return _("battlefield {number}", number=self.number)
        site = self.title if self.site is Site.OTHER else self.site.label
        return _("battlefield {number} ({site})", number=self.number, site=site)

    @property
    def entry_id(self) -> str:
        """Each of the five that the rule sheet names has its own, whether or not it has been entered."""
        return self.card or ("" if self.site is Site.OTHER else self.site.value)

    @property
    def pieces(self) -> list[Piece]:
        return [piece for stack in self.stacks.values() for piece in stack]

    def has_room(self, side: Faction, dragon: str = UNNAMED) -> bool:
        """Blood does not count towards the limit."""
        counted = sum(piece.dragon != Special.BLOOD for piece in self.stacks[side])
        return self.laid and (dragon == Special.BLOOD or counted < PER_SIDE)

    def place_of(self, piece: Piece) -> int:
        """Counted from the top of its stack."""
        return next(len(stack) - stack.index(piece) for stack in self.stacks.values() if piece in stack)

    def own(self, faction: Faction) -> list[Piece]:
        """Bottom first, and without a Shadow that the rival has put there."""
        return [piece for piece in self.stacks[faction] if piece.owner is faction]

    def top(self, faction: Faction) -> Piece | None:
        pieces = self.own(faction)
        return pieces[-1] if pieces else None
