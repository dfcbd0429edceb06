"""A Mob is a Leader and a minion for each hero. A Roaming Monster has its Health once for each hero."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.engine import Command, Kind, Offer, Play, _, number, text
from gamenight.games.massive_darkness.rules.draconic import cultists
from gamenight.games.massive_darkness.rules.enemies.board import (
    add_enemy,
    after_spawning,
    figures_in,
    why_board_is_full,
)
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, State

_NAME = text("name", _("Name, if you like"), least=0)
_MOB_CARD = (_NAME, number("health", _("Health per figure"), 1, 99))
_MONSTER_CARD = (_NAME, number("health", _("Health per hero"), 1, 99))


def spawn_mob(state: State, play: Play, name: str, health: int) -> Enemy:
    mob = add_enemy(state, name, EnemyKind.MOB, health, minions=len(state.heroes))
    play.log(_("{mob}: a Mob spawns, with {figures}", mob=mob.name, figures=figures_in(mob)))
    after_spawning(state, play, mob)
    return mob


def spawn_roaming(state: State, play: Play, name: str, health: int) -> Enemy:
    monster = add_enemy(state, name, EnemyKind.ROAMING, health * len(state.heroes))
    play.log(
        _(
            "{monster} roams in with {health} Health, {per_hero} for each hero",
            monster=monster.name,
            health=monster.health,
            per_hero=health,
        )
    )
    after_spawning(state, play, monster)
    return monster


def take_off(state: State, play: Play, enemy: Enemy) -> None:
    state.quest.enemies.remove(enemy)
    cultists.return_card(state, play, enemy)


class SpawnMob(Command[State]):
    verb = "spawn_mob"
    kind = Kind.TRACK
    name: str
    health: int

    def apply(self, state: State, play: Play) -> None:
        spawn_mob(state, play, self.name, self.health)


class SpawnRoaming(Command[State]):
    verb = "spawn_roaming"
    kind = Kind.TRACK
    name: str
    health: int

    def apply(self, state: State, play: Play) -> None:
        spawn_roaming(state, play, self.name, self.health)


class WhyNotSpawn(NamedTuple):
    any_enemy: str | None
    other_mob: str | None
    """A Mob that is not the Cultists."""


def why_not_spawn(state: State) -> WhyNotSpawn:
    return WhyNotSpawn(why_board_is_full(state), cultists.why_they_come_first(state))


def offers(state: State) -> Iterator[Offer]:
    yield from cultists.offers(state)
    full, cultists_first = why_not_spawn(state)
    yield Offer(SpawnMob, _("Spawn a Mob"), _MOB_CARD, blocked=full or cultists_first, forceable=not full)
    yield Offer(SpawnRoaming, _("Spawn a Roaming Monster"), _MONSTER_CARD, blocked=full)
