"""The choices of an offer that is aimed at the map: lit on it, and listed beside it."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import Choice, OfferReport, joined, ngettext, percent
from gamenight.games.descent.rules.combat.odds import Odds
from gamenight.games.descent.rules.combat.targeting import AreaOdds
from gamenight.games.descent.rules.map.grid import STRAIGHT, Edge, Ground, Space, Stand, apart
from gamenight.games.descent.rules.movement.walking import Destination
from gamenight.games.descent.views.look import LitSpace
from gamenight.games.descent.views.map_view import Piece
from gamenight.games.descent.views.patches import Patch, under


class Target(NamedTuple):
    value: str
    words: str
    at: Stand
    piece: Piece | None
    """None where a space is aimed at."""
    hit: float | None = None
    kill: float | None = None
    enemies: tuple[Piece, ...] = ()
    friends: tuple[Piece, ...] = ()
    """With `enemies`, whom a Blast or a Breath catches."""

    @property
    def merit(self) -> tuple[float, ...]:
        if self.piece is None:
            return len(self.enemies) - 2 * len(self.friends), self.hit or 0
        return self.kill or 0, self.hit or 0, -self.piece.wounds

    @property
    def enemy_names(self) -> str:
        return joined(piece.name for piece in self.enemies)

    @property
    def warning(self) -> str:
        if not self.friends:
            return ""
        names = joined(piece.name for piece in self.friends)
        return ngettext("And a friend: {figures}", "And friends: {figures}", len(self.friends), figures=names)

    @property
    def odds(self) -> tuple[str, str]:
        """To hit, and to kill. Each is empty where there is none."""
        hit, kill = ("" if chance is None else percent(chance) for chance in (self.hit, self.kill))
        return hit, kill


def _target(choice: Choice, offer: OfferReport, pieces: dict[str, Piece]) -> Target | None:
    match data := choice.data:
        case Odds():
            piece = pieces[choice.value]
            return Target(choice.value, choice.short, piece.at, piece, data.hit, data.kill)
        case AreaOdds():
            caught, by_a_hero = [pieces[id] for id in data.figures], pieces[offer.subject.owner].is_hero
            enemies = tuple(piece for piece in caught if piece.is_hero != by_a_hero)
            friends = tuple(piece for piece in caught if piece.is_hero == by_a_hero)
            return Target(choice.value, choice.short, data.at, None, data.hit, None, enemies, friends)
        case Stand() if offer.verb == "shift_figure":
            return Target(choice.value, choice.label, data, pieces[choice.value])
    return None


def targets_of(offer: OfferReport, pieces: tuple[Piece, ...]) -> tuple[Target, ...]:
    """The best first."""
    by_id = {piece.id: piece for piece in pieces}
    found = filter(None, (_target(choice, offer, by_id) for choice in offer.fields[0].choices))
    return tuple(sorted(found, key=lambda target: target.merit, reverse=True))


def _place(choice: Choice) -> LitSpace:
    if isinstance(data := choice.data, Destination):
        return LitSpace(data.at, choice.note, data.tires, data.hurts, choice.value)
    return LitSpace(data, choice.note, tires=False, hurts=False, value=choice.value)


def places_a_large_figure(offer: OfferReport) -> bool:
    data = next((choice.data for choice in offer.fields[0].choices), None)
    at = data.at if isinstance(data, Destination) else data
    return isinstance(at, Stand) and len(at.spaces) > 1 and offer.verb != "shift_figure"


class Region(NamedTuple):
    """Where a large figure can go. Its places overlap, so they are drawn as one region."""

    places: list[LitSpace]
    harmless: Patch
    painful: Patch
    """What it cannot cover without wounds."""


@dataclass(frozen=True, slots=True)
class Lit:
    """The choices of one mode."""

    key: str
    is_for_a_large_figure: bool
    places: list[LitSpace]
    targets: tuple[Target, ...]
    taken: frozenset[Space]
    """Figures stand on these, so no cost is written there."""
    walls: frozenset[Edge]

    @property
    def spaces(self) -> list[tuple[LitSpace, bool]]:
        """A small figure's places, and whether each is taken."""
        if self.is_for_a_large_figure:
            return []
        return [(place, place.at.space in self.taken) for place in self.places]

    @property
    def region(self) -> Region | None:
        if not self.is_for_a_large_figure:
            return None
        harmless = under(place.at for place in self.places if not place.hurts)
        painful = under(place.at for place in self.places) - harmless
        return Region(self.places, Patch.of(harmless), Patch.of(painful))

    @property
    def border(self) -> Patch:
        """Of all that takes no fatigue. A figure in the middle of that gets no border of its own."""
        free = under(place.at for place in self.places if not place.tires)
        amid = {(x, y) for x, y in self.taken if sum((x + dx, y + dy) in free for dx, dy in STRAIGHT) > 2}
        return Patch.of(free | amid, self.walls)


@dataclass(frozen=True, slots=True)
class Lights:
    offers: tuple[OfferReport, ...]
    pieces: tuple[Piece, ...]
    ground: Ground | None

    @property
    def modes(self) -> list[Lit]:
        taken = under(piece.at for piece in self.pieces)
        walls = self.ground.walls | self.ground.closed if self.ground else frozenset()
        return [self._lit(offer, taken, walls) for offer in self.offers]

    def _lit(self, offer: OfferReport, taken: frozenset[Space], walls: frozenset[Edge]) -> Lit:
        targets = targets_of(offer, self.pieces)
        places = [] if targets else list(map(_place, offer.fields[0].choices))
        return Lit(offer.key, places_a_large_figure(offer), places, targets, taken, walls)


class TargetList(NamedTuple):
    offer: OfferReport
    """Without its choices."""
    targets: tuple[Target, ...]


def without_choices(offer: OfferReport) -> OfferReport:
    return offer._replace(fields=tuple(field._replace(choices=()) for field in offer.fields))


def target_lists(offers: tuple[OfferReport, ...], pieces: tuple[Piece, ...]) -> tuple[TargetList, ...]:
    lists = (TargetList(without_choices(offer), targets_of(offer, pieces)) for offer in offers)
    return tuple(each for each in lists if each.targets)


def yet_to_act(activate: OfferReport | None, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    """The monsters that can be activated, those nearest to a hero first."""
    if activate is None or activate.blocked:
        return ()
    ids = {choice.value for choice in activate.fields[0].choices}
    heroes = [piece.at.space for piece in pieces if piece.is_hero]

    def distance(monster: Piece) -> int:
        return min((apart(monster.at.space, hero) for hero in heroes), default=0)

    return tuple(sorted((piece for piece in pieces if piece.id in ids), key=distance))
