"""Stress: at 10 a character gains an Affliction or a Virtue, and at 20 it dies of a heart attack."""

from gamenight.engine import Fork, Highlight, Play, _, within
from gamenight.games.darkest_dungeon.pack.phrases import signed
from gamenight.games.darkest_dungeon.rules.combat import death
from gamenight.games.darkest_dungeon.rules.exploration.afflictions_and_virtues import AfflictionOrVirtue
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, log_beat
from gamenight.games.darkest_dungeon.state import AFFLICTED_AT, HEART_ATTACK, Hero, State


def change_stress(
    state: State, play: Play, heroes: list[Hero], amount: int, source: str, highlight: Highlight | None = None
) -> None:
    if amount < 0:
        heroes = [hero for hero in heroes if hero.stress]
    if not heroes or not amount:
        return
    for hero in heroes:
        hero.stress = within(hero.stress + amount, HEART_ATTACK)
    said = _(
        "{heroes}: {change} Stress ({source})",
        heroes=state.names(heroes),
        change=signed(amount),
        source=source,
    )
    mood = Mood.DREAD if amount > 0 else Mood.CALM
    log_beat(state, play, said, mood, heroes, signed(amount), highlight=highlight)

    draws = []
    for hero in heroes:
        if hero.stress >= HEART_ATTACK:
            _heart_attack(state, play, hero)
        elif hero.stress >= AFFLICTED_AT and not hero.tested:
            hero.tested = True
            draws.append(AfflictionOrVirtue(hero=hero.id))
    if draws:
        play.then(Fork.of(*draws))


def _heart_attack(state: State, play: Play, hero: Hero) -> None:
    """There is no roll at Death's Door."""
    death.hero_dies(state, play, hero, _("{hero} dies of a heart attack", hero=state.name(hero)))
