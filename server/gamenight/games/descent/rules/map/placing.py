"""Putting a figure down without a move: spawning, Knockback, a trap's shove, and the host's correction."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice

from gamenight.engine import Choice, Command, Field, Kind, Malformed, Names, Offer, Play, Prompt, number, one
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.map import sites
from gamenight.games.descent.rules.map.board import Scene, covered
from gamenight.games.descent.rules.map.grid import SIZES, Ground, Space, Stand, bearing
from gamenight.games.descent.rules.map.sites import Site
from gamenight.games.descent.rules.quests import review
from gamenight.games.descent.state import DescentStep, State

KNOCKBACK = 3
MOST_STARTS = 300


def stands(ground: Ground, size: tuple[int, int], spaces: Iterable[Space]) -> list[Stand]:
    """Every way for a figure of this size to lie wholly on these spaces."""
    free = frozenset(spaces)
    return [
        at
        for x, y in sorted(free, key=lambda space: space[::-1])
        for w, h in dict.fromkeys([size, size[::-1]])
        if w * h == 1 or (Stand(x, y, w, h).spaces <= free and ground.holds(Stand(x, y, w, h)))
        for at in [Stand(x, y, w, h)]
    ]


def choices(options: Iterable[Stand], start: Space = (0, 0)) -> list[Choice]:
    return [Choice(at.id, described(at, start)) for at in options]


def described(at: Stand, start: Space) -> str:
    lying = "" if at.w == at.h else ", lying east-west" if at.w > at.h else ", lying north-south"
    return bearing(start, at.space).capitalize() + lying


def any_space(ground: Ground) -> list[Field]:
    """Numbers, since a list of every space could be thousands long."""
    strips = ground.terrain.floor
    return [
        number("x", "Spaces east", min(s.x for s in strips), max(s.x + s.w - 1 for s in strips)),
        number("y", "Spaces south", strips[0].y, strips[-1].y),
    ]


def land(state: State, play: Play, figure: Hero | Monster, at: Stand) -> None:
    scene = Scene(state)
    figure.at, figure.in_pit = at, at.spaces <= scene.ground.pits and not scene.has(figure, "Fly")
    if figure.in_pit:
        play.log(f"{state.name(figure)} falls into a pit")
        play.then(wounds.Blow(target=figure.id, wounds=wounds.PIT_WOUNDS))


def free_starts(state: State) -> list[Stand]:
    """With hundreds of activated glyphs, the glyphs themselves come first."""
    scene = Scene(state)
    free = (Stand(*space) for space in review.starts(scene.ground) if space not in scene.occupied)
    return list(islice(free, MOST_STARTS))


def spawning_spaces(state: State, card: str) -> list[Stand]:
    return sites.places(sites.for_spawning(Scene(state), card))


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
            return sites.for_spawning(Scene(state), monster.card)
        return sites.in_the_open(
            Scene(state), monster.card, self.beside if self.where is Where.BESIDE else None
        )

    def options(self, state: State, monster: Monster) -> list[Stand]:
        return sites.places(self.site(state, monster))

    def prompt(self, state: State, names: Names) -> Prompt | None:
        monster = state.find(self.monster)
        if not isinstance(monster, Monster) or monster.at or not (options := self.options(state, monster)):
            return None
        name, given = state.name(monster), {"monster": monster.id}
        offers = [
            Offer(Place, f"Place {name}", [one("to", "Space", choices(options))], monster.id, given),
            Offer(LeaveOff, "Leave it off", (), monster.id, given),
        ]
        if (site := self.site(state, monster)).is_vast:
            fields = [one("monster", "Monster", [Choice(monster.id, name)]), *any_space(site.ground)]
            offers.append(Offer(PlaceAt, "An unlit space", fields, monster.id, {"step": self}))
        return Prompt((state.overlord.seat,), f"place {name}", offers, face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        if isinstance(monster := state.find(self.monster), Monster) and not monster.at:
            play.log(f"There is no legal space for {state.name(monster)}")
            wounds.lift(state, play, monster)


class Place(Command[State]):
    verb = "place_monster"
    monster: str
    to: str

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.monster)
        monster.at = Stand.read(self.to)
        play.log(f"{state.name(monster)} appears")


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
            raise Malformed("bad_value", f"The rules do not let {state.name(monster)} appear there.")
        Place(monster=monster.id, to=to.id).apply(state, play)


def _covering(space: Space, size: tuple[int, int]) -> list[Stand]:
    """Every way for a figure of this size to cover the space."""
    x, y = space
    return [Stand(x - dx, y - dy, w, h) for w, h in (size, size[::-1]) for dy in range(h) for dx in range(w)]


class LeaveOff(Command[State]):
    verb = "leave_off"
    monster: str

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{state.name(state.monster(self.monster))} stays in the box")
        wounds.lift(state, play, state.monster(self.monster))


class Shove(DescentStep):
    """Knockback, or the step aside from a trap, which must be taken."""

    interrupts = True
    figure: str
    seat: int
    knockback: bool = False

    def options(self, scene: Scene, figure: Hero | Monster, at: Stand) -> list[Stand]:
        others = covered((other, there) for other, there in scene.figures if other is not figure)
        unfit = others | scene.ground.blocking | scene.barred(figure)
        # With every neighbour taken, a hero is pushed on to the nearest free space.
        for most in [KNOCKBACK] if self.knockback else range(1, 6):
            spaces = scene.ground.within(at.spaces, most).keys() - unfit
            if found := [to for to in stands(scene.ground, (at.w, at.h), spaces) if to != at]:
                return found
        return []

    def prompt(self, state: State, names: Names) -> Prompt | None:
        figure = state.find(self.figure)
        if not (figure and figure.at and (options := self.options(Scene(state), figure, figure.at))):
            return None
        task = f"knock {state.name(figure)} back" if self.knockback else f"move {state.name(figure)} aside"
        field, given = one("to", "Space", choices(options, figure.at.space)), {"figure": figure.id}
        offers = [Offer(Push, task[0].upper() + task[1:], [field], figure.id, given)]
        offers += [Offer(Spare, "No Knockback", (), figure.id, given)] * self.knockback
        return Prompt((self.seat,), task, offers, face_up=True)


class Push(Command[State]):
    verb = "push"
    figure: str
    to: str

    def apply(self, state: State, play: Play) -> None:
        figure, to = state.figure(self.figure), Stand.read(self.to)
        assert figure.at is not None
        play.log(f"{state.name(figure)} is moved {bearing(figure.at.space, to.space)}")
        land(state, play, figure, to)


class Spare(Command[State]):
    verb = "no_knockback"
    figure: str

    def apply(self, state: State, play: Play) -> None:
        play.log("The target is not knocked back")


class Put(Command[State]):
    verb = "put_figure"
    kind = Kind.CORRECT
    figure: str
    x: int
    y: int

    def apply(self, state: State, play: Play) -> None:
        scene, figure = Scene(state), state.figure(self.figure)
        size = (
            figure.at[2:]
            if figure.at
            else SIZES[state.card(figure).spaces if isinstance(figure, Monster) else 1]
        )
        others = covered((other, at) for other, at in scene.figures if other is not figure)
        ways = _covering((self.x, self.y), size)
        to = next((at for at in ways if scene.ground.holds(at) and others.isdisjoint(at.spaces)), None)
        if to is None:
            raise Malformed("bad_value", f"There is no room for {state.name(figure)} there.")
        figure.at, figure.in_pit = to, to.spaces <= scene.ground.pits and not scene.has(figure, "Fly")
        scene.dungeon.trail = []
        if isinstance(figure, Hero):
            figure.in_town = figure.shopping = False
        play.log(f"The host puts {state.name(figure)} on another space")


def corrections(state: State) -> Iterator[Offer]:
    figures: list[Hero | Monster] = [*state.heroes, *state.monsters]
    if figures:
        which = one("figure", "Figure", [Choice(figure.id, state.name(figure)) for figure in figures])
        yield Offer(Put, "Put a figure anywhere", [which, *any_space(Scene(state).ground)])
