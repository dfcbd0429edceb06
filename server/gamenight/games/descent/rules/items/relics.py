"""A relic is not drawn, but picked up from its marker. One that is dropped on a map lies there again."""

from gamenight.engine import Play, _
from gamenight.games.descent.pack.items import Item, Treasure
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Space, Stand
from gamenight.games.descent.state import State

_FURTHEST_FROM_AN_OBSTACLE = 9


def lying_at(state: State, space: Space) -> Treasure | None:
    markers = state.dungeon.relics if state.dungeon else []
    return next((state.pack.treasures[id] for at, id in markers if at == space), None)


def lift(state: State, space: Space) -> Treasure:
    relic = lying_at(state, space)
    assert relic is not None
    Board(state).dungeon.relics.remove((space, relic.id))
    return relic


def put_down(state: State, play: Play, hero: Hero, held: int) -> None:
    assert hero.at is not None
    drop(state, play, state.pack.item(hero.give_up(held)), hero.at, state.name(hero))


def drop(state: State, play: Play, relic: Item, at: Stand, bearer: str) -> None:
    """A bearer who is on an obstacle leaves it on the nearest floor."""
    board = Board(state)
    near = board.ground.within(at.spaces, _FURTHEST_FROM_AN_OBSTACLE)
    space = next((space for space in near if space not in board.ground.blocking), at.space)
    board.dungeon.relics.append((space, relic.id))
    play.log(_("{hero} drops {relic}, which stays where it falls", hero=bearer, relic=relic.name))
