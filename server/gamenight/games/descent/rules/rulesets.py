"""Where the short summary of the rules differs from the printed rulebook.

Where the summary is silent, both follow the rulebook, and nothing here is asked.
"""

from typing import NamedTuple


class Ruleset(NamedTuple):
    aim_rerolls: bool
    """Otherwise Aim adds 1 range and 1 damage, and lasts until it is used."""
    dodge_rerolls: bool
    """Otherwise power dice cancel wounds."""
    guard_is_a_full_attack: bool
    """Otherwise it interrupts movement only, at half range, and lasts until it is used."""
    death_costs_coins: bool
    """Otherwise it costs everything outside the pack."""
    spawn_within: int | None
    spawns_hide_behind_monsters: bool
    fatigue_overdraws: bool
    """Fatigue that a hero does not have is paid in wounds."""
    pits_hurt_each_turn: bool
    town_heals: bool
    large_monsters_overlap: bool
    every_glyph_bars_monsters: bool
    """Otherwise a monster may stop on one that is not activated."""


RULESETS = {
    "summary": Ruleset(
        aim_rerolls=False,
        dodge_rerolls=False,
        guard_is_a_full_attack=False,
        death_costs_coins=False,
        spawn_within=6,
        spawns_hide_behind_monsters=True,
        fatigue_overdraws=True,
        pits_hurt_each_turn=True,
        town_heals=True,
        large_monsters_overlap=True,
        every_glyph_bars_monsters=True,
    ),
    "rulebook": Ruleset(
        aim_rerolls=True,
        dodge_rerolls=True,
        guard_is_a_full_attack=True,
        death_costs_coins=True,
        spawn_within=None,
        spawns_hide_behind_monsters=False,
        fatigue_overdraws=False,
        pits_hurt_each_turn=False,
        town_heals=False,
        large_monsters_overlap=False,
        every_glyph_bars_monsters=False,
    ),
}
