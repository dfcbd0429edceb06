"""What the active hero may do with movement points. On a map, only what is where the hero stands."""

from collections.abc import Iterator

from gamenight.engine import Offer, _
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.items import chests, equipping, pico, treasures
from gamenight.games.descent.rules.items.money import TakeMoney
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.movement import doors, glyphs, movement_points, moves
from gamenight.games.descent.rules.movement.stairs import TakeStairs
from gamenight.games.descent.rules.town import visiting
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    turn = state.turn_of(hero)
    if turn is None or state.attack or any(chest.loot is None for chest in state.chests):
        return
    if not state.dungeon:
        yield from moves.offers(state, hero, turn)
    yield moves.point_for_fatigue(state, hero)
    if hero.monkey:
        return
    yield equipping.reequipping(state, hero, turn)
    yield from pico.offers(state, hero)
    if hero.in_town:
        yield from visiting.offers(state, hero)
    else:
        yield from chests.loot_to_take(state, hero)
    if not state.dungeon:
        yield from _on_a_real_board(state, hero, turn)


def _on_a_real_board(state: State, hero: Hero, turn: Turn) -> Iterator[Offer]:
    if hero.in_town:
        yield glyphs.to_the_dungeon(state, hero, turn)
        return
    yield from doors.plain_doors(state, hero)
    yield from chests.on_a_real_board(state, hero)
    yield movement_points.offer(state, hero, glyphs.ActivateGlyph, _("Activate a glyph"))
    yield glyphs.to_town(state, hero, turn)
    yield movement_points.offer(state, hero, TakeMoney, _("Pick up money"))
    if not hero.in_pit:
        yield movement_points.offer(state, hero, moves.FallIn, _("Fall into a pit"))
    yield from doors.rune_doors(state, hero)


def on_the_map(state: State, hero: Hero) -> Iterator[Offer]:
    yield from glyphs.starting_spaces(state, hero)
    turn = state.turn_of(hero)
    if turn is None or state.attack or hero.monkey:
        return
    if hero.at is None:
        yield glyphs.to_the_dungeon(state, hero, turn)
        return
    board = Board(state)
    yield from doors.for_a_hero_at(board, hero, hero.at)
    yield from chests.on_the_space(state, hero, hero.at.space)
    yield from treasures.on_the_space(state, hero, hero.at.space)
    if mark := board.ground.marks.get(hero.at.space):
        if mark.kind is ThingKind.KEY:
            yield doors.taking_a_key(state, hero, mark.note)
        elif mark.kind is ThingKind.COINS:
            yield movement_points.offer(state, hero, TakeMoney, _("Pick up the coins"), space=hero.at.id)
        elif mark.kind is ThingKind.STAIRS and not mark.to:
            yield movement_points.offer(state, hero, TakeStairs, _("Take the stairs"), space=hero.at.id)
    if not hero.in_pit and glyphs.is_at_an_active_one(board, hero.at):
        yield glyphs.to_town(state, hero, turn)
