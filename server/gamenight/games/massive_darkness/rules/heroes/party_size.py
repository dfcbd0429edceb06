"""The party grows or shrinks during play. What comes later follows its size, and enemies in play do not."""

from collections.abc import Iterator
from contextlib import contextmanager

from gamenight.engine import Play, _, joined, ngettext
from gamenight.games.massive_darkness.options import DARKBRINGER
from gamenight.games.massive_darkness.rules.enemies.board import figures_in
from gamenight.games.massive_darkness.rules.heroes import lifebringers
from gamenight.games.massive_darkness.rules.quests.checklists import loot_for
from gamenight.games.massive_darkness.rules.quests.players import note_players
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Enemy, State


@contextmanager
def changing_the_party(state: State, play: Play) -> Iterator[None]:
    quest, before = state.quest, len(state.heroes)
    note_players(state)
    for enemy in quest.enemies:
        enemy.party_size = enemy.party_size or before
    yield
    if quest.result:
        return
    heroes = len(state.heroes)
    lifebringers.follow_party(state, play, before)
    if quest.round:
        if quest.id in DARKBRINGER and not quest.fight and loot_for(heroes) != loot_for(before):
            play.log(_("Each Loot place that nobody has reached now has {loot} Loot", loot=loot_for(heroes)))
        rules_of(state).party_changed(state, play)
    play.log(
        ngettext(
            "The party is now {count} hero. A new Mob has {count} minion, and a new monster or Boss has "
            "the Health for {count} hero",
            "The party is now {count} heroes. A new Mob has {count} minions, and a new monster or Boss has "
            "the Health for {count} heroes",
            heroes,
        )
    )
    if quest.enemies:
        enemies = joined(map(_as_it_stands, quest.enemies), "; ")
        play.log(_("Enemies already in play keep their minions and Health: {enemies}", enemies=enemies))


def tell_everyone(state: State, on_the_board: str) -> None:
    """On every screen until the phase ends. There is no miniature to move before a quest or after it."""
    if state.quest.round and not state.quest.result:
        unchanged = [_("Enemies in play keep their minions and Health.")] if state.quest.enemies else []
        state.remind(None, joined([on_the_board, *unchanged], " "))


def _as_it_stands(enemy: Enemy) -> str:
    strength = figures_in(enemy) if enemy.is_mob else _("{health} Health in all", health=enemy.health)
    return _("{enemy} ({strength})", enemy=enemy.name, strength=strength)
