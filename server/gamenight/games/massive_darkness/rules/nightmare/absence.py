"""Sitting out in the Lair. The hero leaves the tile unhurt and keeps its stones, but has not escaped."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.rules.nightmare.lair import Fate, Lair
from gamenight.games.massive_darkness.rules.nightmare.lair_actions import step_onto
from gamenight.games.massive_darkness.rules.nightmare.stones import ReadStone
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, EDGES, Zone
from gamenight.games.massive_darkness.state import Hero, State


def leave_the_tile(state: State, play: Play, hero: Hero) -> None:
    lair = state.quest.lair
    in_lair = lair.hero(hero.id) if lair else None
    if lair and in_lair and isinstance(in_lair.place, Zone):
        in_lair.left_from = in_lair.place
        lair.end_activation(in_lair)
        in_lair.leave(Fate.SAT_OUT)
        play.log(_("{hero} leaves the Lair unhurt. Only a hero who escapes gains loot", hero=hero.name))


def return_to_the_tile(state: State, play: Play, hero: Hero) -> bool:
    """Whether the hero now stands on it. Its actions come with the next round."""
    lair = state.quest.lair
    if lair is None or lair.over:
        return False
    in_lair = lair.hero(hero.id)
    foothold = _nearest_foothold(lair, in_lair.left_from) if in_lair and in_lair.left_from else None
    if in_lair is None or foothold is None:
        play.log(_("{hero} waits in the Dungeon until the Nightmare is over", hero=hero.name))
        return False
    zone, in_lair.left_from = step_onto(lair, in_lair, foothold), None
    play.log(_("{hero} stands in {zone}, and acts from the next round on", hero=hero.name, zone=zone.label))
    unread = [stone for stone in lair.carried_by(hero.id) if stone.face(state.pack) is None]
    play.then(*(ReadStone(stone=stone.id, hero=hero.id) for stone in unread))
    return True


def _nearest_foothold(lair: Lair, zone: Zone) -> str | None:
    """The same corner, or else an empty stone: sitting out must be no way to reach a corner."""
    if zone in CORNERS:
        return zone
    stones = lair.empty_stones_in(Zone.CENTRE, *EDGES)
    nearest = min(stones, key=lambda stone: sum(stone.zone.steps_to(zone)), default=None)
    return str(nearest.id) if nearest else None
