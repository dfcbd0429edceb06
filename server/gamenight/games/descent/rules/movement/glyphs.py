"""Walking over a glyph activates it, which earns conquest.

Heroes start on or beside an activated glyph. Once a turn, a hero can travel between any of them and town.
"""

from collections.abc import Iterator
from typing import Literal

from gamenight.engine import Kind, Offer, Play, Reason, _, one
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.orders import aim
from gamenight.games.descent.rules.quests import conquest, goals
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import HeroCommand, Phase, State


def activate_glyph(state: State, play: Play, hero: Hero) -> None:
    state.glyphs += 1
    play.log(_("{hero} activates a glyph", hero=state.name(hero)))
    conquest.change(state, play, state.pack.number("glyph"))
    goals.glyph_activated(state, play)


def step_onto(board: Board, play: Play, hero: Hero, at: Stand) -> None:
    """On a map. One hero's ability activates glyphs from some spaces away."""
    state = board.state
    if unlit := board.ground.glyphs - board.ground.lit:
        near = board.ground.within(at.spaces, state.sheet(hero).has(HeroAbility.DISTANT_GLYPHS))
        for glyph in sorted(unlit.intersection(near)):
            board.dungeon.lit.append(glyph)
            activate_glyph(state, play, hero)


class ActivateGlyph(MovementAction):
    verb = "activate_glyph"

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        activate_glyph(state, play, hero)


class Travel(MovementAction):
    verb = "travel"
    cost = 1
    to: Literal["town", "dungeon"]

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        hero.in_town = self.to == "town"
        hero.at, hero.shopping, hero.in_pit = None, False, False
        turn.travelled = True
        if hero.in_town:
            play.log(_("{hero} goes by glyph to town", hero=state.name(hero)))
            goals.hero_went_to_town(state, play, hero)
        else:
            play.log(_("{hero} goes by glyph to the dungeon", hero=state.name(hero)))
        aim.disturb(state, play, hero)


class ReturnToMap(Travel):
    space: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        super().do(state, play, hero, turn)
        hero.at = Stand.read(self.space)
        familiars.follow_cards(state, play)


class ChooseStart(HeroCommand):
    verb = "choose_start"
    kind = Kind.TRACK
    to: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.at, hero.in_town = Stand.read(self.to), False
        play.log(_("{hero} takes another place by the glyph", hero=state.name(hero)))


def why_not_again(turn: Turn) -> Reason | None:
    return Reason("glyph_used", _("A glyph can be used once a turn.")) if turn.travelled else None


def is_at_an_active_one(board: Board, at: Stand) -> bool:
    return not board.ground.lit.isdisjoint((at.space, *board.ground.touching(at.space)))


def to_town(state: State, hero: Hero, turn: Turn) -> Offer:
    return movement_points.offer(
        state, hero, Travel, _("By glyph to town"), but=why_not_again(turn), to="town"
    )


def to_the_dungeon(state: State, hero: Hero, turn: Turn) -> Offer:
    label, blocked = _("By glyph to the dungeon"), why_not_again(turn)
    if not state.dungeon:
        return movement_points.offer(state, hero, Travel, label, but=blocked, to="dungeon")
    if not (starts := placing.free_starts(state)):
        blocked = Reason("no_space", _("Every space at the glyphs is taken."))
    field = one("space", _("Space"), placing.choices(starts))
    return movement_points.offer(state, hero, ReturnToMap, label, [field], blocked, to="dungeon")


def starting_spaces(state: State, hero: Hero) -> Iterator[Offer]:
    if state.phase is Phase.SETUP and (starts := placing.free_starts(state)):
        field = one("to", _("Space"), placing.choices(starts))
        yield Offer(
            ChooseStart, _("Start: {hero}", hero=state.name(hero)), [field], hero.id, {"hero": hero.id}
        )
