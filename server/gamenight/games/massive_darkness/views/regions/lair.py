"""The Dragon's Nightmare: the 3×3 board, and who carries what."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gamenight.engine import OfferReport, Offers, Origin, _, all_stand_ins, ngettext
from gamenight.games.massive_darkness.pack.entries import Loot, Rune
from gamenight.games.massive_darkness.rules.heroes.counters import Counter
from gamenight.games.massive_darkness.rules.nightmare.lair import ACTIONS, Fate
from gamenight.games.massive_darkness.views.lair import FaceDown, FaceUp, LairHeroView, LairView, ZoneView
from gamenight.games.massive_darkness.views.regions.pieces import Badge, Chip, Symbol, legal

_FATES = {
    Fate.ESCAPED: Symbol("escaped", _("Escaped")),
    Fate.FALLEN: Symbol("ko", _("KO'd")),
    Fate.SAT_OUT: Symbol("", _("Sat out")),
}


class LootSign(NamedTuple):
    """What the face of a stone pays, in as little room as a stone has."""

    is_treasure: bool
    label: str


LOOT_SIGNS = {
    Loot.SKILL: LootSign(is_treasure=False, label=_("Skill")),
    Loot.TWO_TREASURES: LootSign(is_treasure=True, label="×2"),
    Loot.THREE_TREASURES: LootSign(is_treasure=True, label="×3"),
    Loot.NONE: LootSign(is_treasure=False, label=""),
}


@dataclass(frozen=True)
class LairStatus:
    round: int
    last_attack: Symbol | None
    stones_on_tile: int

    @classmethod
    def of(cls, lair: LairView) -> "LairStatus":
        attack = lair.last_result
        return cls(lair.round, Symbol(attack.icon, attack.label) if attack else None, lair.stones_on_tile)


class BoardStone(NamedTuple):
    stone: FaceDown
    name: str
    destroy: OfferReport | None
    is_target: bool


@dataclass(frozen=True)
class BoardZone:
    zone: ZoneView
    targets: frozenset[str]
    """The stones and corners that a move or a pick-up may name."""
    destroy: OfferReport | None

    @property
    def is_target(self) -> bool:
        return self.zone.id in self.targets

    @property
    def stones(self) -> list[BoardStone]:
        return [
            BoardStone(
                stone,
                self._name_of(stone, number),
                destroy=self.destroy if stone.doomed else None,
                is_target=str(stone.id) in self.targets,
            )
            for number, stone in enumerate(self.zone.stones, 1)
        ]

    def _name_of(self, stone: FaceDown, number: int) -> str:
        zone = self.zone.label
        if stone.under:
            return _(
                "Stone {number} in {zone}, under {hero}", number=number, zone=zone, hero=stone.under.name
            )
        return _("Stone {number} in {zone}", number=number, zone=zone)


@dataclass(frozen=True)
class LairBoard:
    lair: LairView
    offers: Offers

    @property
    def zones(self) -> list[BoardZone]:
        actions = legal(self.offers.only("move", "pick_up"))
        targets = frozenset(choice.value for offer in actions for choice in offer.fields[0].choices)
        destroy = self.offers.get("destroy_stone")
        return [BoardZone(zone, targets, destroy if zone.fullest else None) for zone in self.lair.zones]


@dataclass(frozen=True)
class LairLegend:
    stand_in_runes: Badge | None

    @classmethod
    def of(cls, lair: LairView, correctable: bool) -> "LairLegend":
        invented = [zone.rune for zone in lair.zones if zone.rune and zone.rune.origin is Origin.STAND_IN]
        return cls(Badge.of("runes", invented[0], correctable) if invented else None)


class CarriedStone(NamedTuple):
    face: FaceUp
    correctable: bool
    is_badged: bool = True

    @property
    def photo(self) -> str:
        """Of the stone itself, or else of the Rune Stone that it matches."""
        return (self.face.entry and self.face.entry.photo) or self.face.rune_photo

    @property
    def rune_icon(self) -> str | None:
        return None if self.face.rune is Rune.NONE else self.face.rune.value

    @property
    def loot(self) -> LootSign:
        return LOOT_SIGNS[self.face.loot]

    @property
    def badge(self) -> Badge | None:
        entry = self.face.entry
        if not (entry and self.correctable):
            return None
        return Badge.of("stones", entry, correctable=True)._replace(says_origin=self.is_badged)


@dataclass(frozen=True)
class LairHeroRow:
    hero: LairHeroView
    correctable: bool = False

    @cached_property
    def fate(self) -> Symbol | None:
        """None while the hero is on the tile."""
        return _FATES[self.hero.place] if isinstance(self.hero.place, Fate) else None

    @property
    def action_pips(self) -> list[bool]:
        return [pip < self.hero.actions for pip in range(ACTIONS)]

    @property
    def actions_left(self) -> str:
        return _("{left} of {actions} actions left", left=self.hero.actions, actions=ACTIONS)

    @property
    def chips(self) -> list[Chip]:
        hero = self.hero
        return [
            Chip("health", Counter.HEALTH.label, hero.health),
            Chip("marks", ngettext("Mark", "Marks", hero.marks), hero.marks),
            Chip("fire", Counter.FIRE.label, hero.fire),
        ]

    @property
    def stones(self) -> list[CarriedStone]:
        return [CarriedStone(face, self.correctable, not self.badges_stones) for face in self.hero.carries]

    @property
    def badges_stones(self) -> bool:
        """One badge stands for them all, unless their origins differ and each can be corrected."""
        origins = [face.entry.origin for face in self.hero.carries if face.entry]
        return all_stand_ins(origins) if self.correctable else Origin.STAND_IN in origins


@dataclass(frozen=True)
class LairHeroes:
    heroes: tuple[LairHeroView, ...]
    correctable: bool = False

    @property
    def rows(self) -> list[LairHeroRow]:
        return [LairHeroRow(hero, self.correctable) for hero in self.heroes]
