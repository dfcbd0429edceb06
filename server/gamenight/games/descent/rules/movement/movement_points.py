"""Movement points: paying them for a deed, and what forbids one."""

from collections.abc import Sequence
from typing import ClassVar

from gamenight.engine import Field, Kind, Offer, Play, counted
from gamenight.games.descent.pack.overlord_cards import Moment
from gamenight.games.descent.rules.components.figures import Hero, Order
from gamenight.games.descent.rules.map.board import Scene
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.state import HeroCommand, State, Turn


class Deed(HeroCommand):
    kind = Kind.TRACK
    waits = True
    cost: ClassVar[int] = 0
    moment: ClassVar[Moment | None] = None

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        raise NotImplementedError

    def points(self) -> int:
        return self.cost

    def beside(self, state: State) -> list[str]:
        """The heroes that a trap on it would catch, if the map says so."""
        return []

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        turn = state.turn_of(hero)
        assert turn is not None
        turn.spend(self.points())
        self.do(state, play, hero, turn)
        if state.turn_of(hero) and self.moment is not Moment.CHEST:
            reactions.open_window(state, play, hero, self.moment, beside=self.beside(state))


def offer(
    state: State,
    hero: Hero,
    deed: type[Deed],
    label: str,
    fields: Sequence[Field] = (),
    but: str | None = None,
    **given: object,
) -> Offer:
    """Blocked by `but`, or else by the points that it costs, which the host may force."""
    turn = state.turn_of(hero)
    assert turn is not None
    left = turn.movement + turn.bought
    short = (
        f"That takes {counted(deed.cost, 'movement point')}, with {left} left." if left < deed.cost else None
    )
    but = "The Mimic acts first." if state.ambushed else but
    held = why_held(state, hero) if deed.cost else None
    about = "-".join([hero.id, *map(str, given.values())])
    label = f"{label} ({deed.cost})" if deed.cost and not fields else label
    return Offer(
        deed, label, fields, about, {"hero": hero.id, **given}, held or but or short, forceable=not but
    )


def why_held(state: State, hero: Hero) -> str | None:
    if hero.at and Scene(state).is_grappled(hero):
        return "A grappled hero spends no movement points."
    turn = state.turn_of(hero)
    return "A webbed hero spends no movement points." if turn and turn.webbed else None


def neighbours(state: State, hero: Hero) -> list[str]:
    """On the map: the hero, and the heroes beside."""
    if hero.at is None:
        return []
    scene = Scene(state)
    return [
        other.id for other, at in scene.heroes if other is hero or at.space in scene.ground.around(hero.at)
    ]


def travelled(turn: Turn) -> str | None:
    return "A glyph can be used once a turn." if turn.travelled else None


def break_aim(state: State, play: Play, hero: Hero) -> None:
    if hero.order is Order.AIM and state.rules.aim_rerolls:
        hero.order = None
        play.log(f"{state.name(hero)} loses the Aim order")
