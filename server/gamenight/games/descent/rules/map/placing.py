"""Putting a figure down without a move: a new monster, a hero's start, and the host's correction."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import islice

from gamenight.engine import (
    Choice,
    Command,
    Field,
    Kind,
    Malformed,
    Names,
    Offer,
    Play,
    Prompt,
    _,
    capitalised,
    number,
    one,
)
from gamenight.games.descent.rules.combat import death
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import sites
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import SIZES, Ground, Space, Stand, bearing
from gamenight.games.descent.rules.map.sites import Site
from gamenight.games.descent.rules.movement import pits
from gamenight.games.descent.rules.quests import review
from gamenight.games.descent.state import DescentStep, State

MOST_STARTS = 300


def stands(ground: Ground, size: tuple[int, int], spaces: Iterable[Space]) -> list[Stand]:
    """Every way for a figure of this size to lie wholly on these spaces."""
    free = frozenset(spaces)
    ways = (
        Stand(x, y, w, h)
        for x, y in sorted(free, key=lambda space: space[::-1])
        for w, h in dict.fromkeys([size, size[::-1]])
    )
    return [at for at in ways if size == (1, 1) or (at.spaces <= free and ground.holds(at))]


def choices(options: Iterable[Stand], start: Space = (0, 0)) -> list[Choice]:
    """Each has its `Stand` as data."""
    return [Choice(at.id, described(at, start), data=at) for at in options]


@lru_cache(maxsize=4096)
def described(at: Stand, start: Space) -> str:
    where = capitalised(bearing(start, at.space))
    if at.w > at.h:
        return _("{space}, lying east-west", space=where)
    if at.w < at.h:
        return _("{space}, lying north-south", space=where)
    return where


def any_space(ground: Ground) -> list[Field]:
    """Numbers, since a list of every space could be thousands long."""
    strips = ground.terrain.floor
    return [
        number("x", _("Spaces east"), min(s.x for s in strips), max(s.x + s.w - 1 for s in strips)),
        number("y", _("Spaces south"), strips[0].y, strips[-1].y),
    ]


def free_starts(state: State) -> list[Stand]:
    """With hundreds of activated glyphs, the glyphs themselves come first."""
    board = Board(state)
    free = (Stand(*space) for space in review.starts(board.ground) if space not in board.occupied)
    return list(islice(free, MOST_STARTS))


def clear_space_under(state: State, hero: Hero) -> None:
    """On a map, whatever marker lies there is gone."""
    if state.dungeon and hero.at:
        state.dungeon.changed.append((hero.at.space, None))


class Where(StrEnum):
    ANYWHERE = "anywhere"
    UNSEEN = "unseen"
    BESIDE = "beside"


class Placing(DescentStep):
    interrupts = True
    monster: str
    where: Where = Where.ANYWHERE
    beside: tuple[Space, ...] = ()

    def site(self, state: State, monster: Monster) -> Site:
        if self.where is Where.UNSEEN:
            return sites.for_spawning(Board(state), monster.card)
        return sites.in_the_open(
            Board(state), monster.card, self.beside if self.where is Where.BESIDE else None
        )

    def options(self, state: State, monster: Monster) -> list[Stand]:
        return sites.places(self.site(state, monster))

    def prompt(self, state: State, names: Names) -> Prompt | None:
        monster = state.find(self.monster)
        if not isinstance(monster, Monster) or monster.at or not (options := self.options(state, monster)):
            return None
        name, given = state.name(monster), {"monster": monster.id}
        field = one("to", _("Space"), choices(options))
        offers = [
            Offer(PlaceMonster, _("Place {monster}", monster=name), [field], monster.id, given),
            Offer(LeaveOff, _("Leave it off"), (), monster.id, given),
        ]
        if (site := self.site(state, monster)).is_vast:
            fields = [one("monster", _("Monster"), state.choices([monster])), *any_space(site.ground)]
            offers.append(Offer(PlaceAt, _("An unlit space"), fields, monster.id, {"step": self}))
        task = _("place {monster}", monster=name)
        return Prompt((state.overlord.seat,), task, offers, face_up=True, topic="place_monster")

    def resolve(self, state: State, play: Play) -> None:
        if isinstance(monster := state.find(self.monster), Monster) and not monster.at:
            play.log(_("There is no legal space for {monster}", monster=state.name(monster)))
            death.remove_monster(state, play, monster)


class PlaceMonster(Command[State]):
    verb = "place_monster"
    monster: str
    to: str

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.monster)
        monster.at = Stand.read(self.to)
        play.log(_("{monster} appears", monster=state.name(monster)))


class PlaceAt(Command[State]):
    """On a map with more legal places than can be listed."""

    verb = "place_monster_at"
    step: Placing
    monster: str
    x: int
    y: int

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.monster)
        site = self.step.site(state, monster)
        if (to := next(filter(site.allows, _covering((self.x, self.y), site.size)), None)) is None:
            raise Malformed(
                "bad_value", _("The rules do not let {monster} appear there.", monster=state.name(monster))
            )
        PlaceMonster(monster=monster.id, to=to.id).apply(state, play)


def _covering(space: Space, size: tuple[int, int]) -> list[Stand]:
    """Every way for a figure of this size to cover the space."""
    x, y = space
    return [Stand(x - dx, y - dy, w, h) for w, h in (size, size[::-1]) for dy in range(h) for dx in range(w)]


class LeaveOff(Command[State]):
    verb = "leave_off"
    monster: str

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.monster)
        play.log(_("{monster} stays in the box", monster=state.name(monster)))
        death.remove_monster(state, play, monster)


class PutFigure(Command[State]):
    verb = "put_figure"
    kind = Kind.CORRECT
    figure: str
    x: int
    y: int

    def apply(self, state: State, play: Play) -> None:
        board, figure = Board(state), state.figure(self.figure)
        if figure.at:
            size = figure.at.w, figure.at.h
        else:
            size = SIZES[state.card(figure).spaces if isinstance(figure, Monster) else 1]
        others, ways = board.occupied_by_others(figure), _covering((self.x, self.y), size)
        to = next((at for at in ways if board.ground.holds(at) and others.isdisjoint(at.spaces)), None)
        if to is None:
            raise Malformed("bad_value", _("There is no room for {figure} there.", figure=state.name(figure)))
        figure.at, figure.in_pit = to, pits.would_hold(board, figure, to)
        board.dungeon.trail = []
        if isinstance(figure, Hero):
            figure.in_town = figure.shopping = False
        play.log(_("The host puts {figure} on another space", figure=state.name(figure)))


def corrections(state: State) -> Iterator[Offer]:
    if figures := state.choices([*state.party, *state.monsters]):
        fields = [one("figure", _("Figure"), figures), *any_space(Board(state).ground)]
        yield Offer(PutFigure, _("Put a figure anywhere"), fields)
