"""Putting an enemy on the board, whatever spawns it."""

from itertools import count

from gamenight.engine import Play, Reason, _, ngettext
from gamenight.games.massive_darkness.rules.heroes.naming import first_free, numbered
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, State

MOST_ENEMIES = 12

_FULL = Reason("too_many_enemies", _("The app follows {most} enemies at most.", most=MOST_ENEMIES))


def why_board_is_full(state: State) -> str | None:
    return _FULL if len(state.quest.enemies) >= MOST_ENEMIES else None


def add_enemy(state: State, name: str, kind: EnemyKind, health: int, minions: int = 0) -> Enemy:
    if name:
        name = state.name_for(name)
    else:
        plain = _("Monster") if kind is EnemyKind.ROAMING else _("Mob")
        name = first_free((numbered(plain, n) for n in count(1)), (figure.name for figure in state.figures))
    enemy = Enemy(id=state.next_id(), name=name, kind=kind, health=health, minions=minions)
    state.quest.enemies.append(enemy)
    return enemy


def after_spawning(state: State, play: Play, enemy: Enemy) -> None:
    if enemy.is_mob and state.quest.next_mob_rests:
        state.quest.next_mob_rests, enemy.activated = False, True
    rules_of(state).spawned(state, play, enemy)


def figures_in(mob: Enemy) -> str:
    return ngettext(
        "a Leader and {count} minion, {health} Health each",
        "a Leader and {count} minions, {health} Health each",
        mob.minions,
        health=mob.health,
    )
