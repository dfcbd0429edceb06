"""Damage: a result inside the range hits for that much, and bonuses and penalties come afterwards.

No partial result goes below 0, and the final one is at least 1.
"""

from gamenight.engine import Play, _, joined
from gamenight.games.darkest_dungeon.pack.card_text import as_rolled
from gamenight.games.darkest_dungeon.pack.entries import LEVELS, Ability, Trap, at_level
from gamenight.games.darkest_dungeon.pack.phrases import signed
from gamenight.games.darkest_dungeon.pack.vocabulary import Effect
from gamenight.games.darkest_dungeon.rules.combat import hit_points, stats
from gamenight.games.darkest_dungeon.rules.combat.stats import Modifier
from gamenight.games.darkest_dungeon.rules.exploration import torch
from gamenight.games.darkest_dungeon.rules.monsters import difficulty
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, ShownDie, log_beat
from gamenight.games.darkest_dungeon.state import Hero, State, Unit


def bonuses(state: State, attacker: Unit) -> list[Modifier]:
    """In the order in which they apply: its level, its cards, its statuses, the Torch and the difficulty."""
    if isinstance(attacker, Hero):
        by_level = at_level(stats.character(state, attacker).damage, state.level)
    else:
        by_level = state.pack.monster(attacker.card).extra_damage * (state.level - 1) // (LEVELS - 1)
    found = [Modifier(by_level, _("level")), *stats.modifiers(state, attacker, Effect.DAMAGE)]
    if marker := torch.marker(state):
        by_torch = marker.party_damage if isinstance(attacker, Hero) else marker.monster_damage
        found.append(Modifier(by_torch, marker.name))
    if not isinstance(attacker, Hero):
        setting = difficulty.of(state, attacker)
        found.append(Modifier(setting.damage[state.level - 1], setting.label))
    return [modifier for modifier in found if modifier.amount]


def armour(state: State, target: Unit) -> list[Modifier]:
    """A line that has just named the target says Armour instead of naming it again."""
    name = state.pack.entry(target.card).name
    return [
        Modifier(-modifier.amount, Effect.ARMOUR.label if modifier.source == name else modifier.source)
        for modifier in stats.modifiers(state, target, Effect.ARMOUR)
    ]


def dealt(roll: int, changes: list[Modifier]) -> int:
    for change in changes:
        roll = max(0, roll + change.amount)
    return max(1, roll)


def working(roll: int, changes: list[Modifier]) -> str:
    """How `dealt` comes about, for the log."""
    terms = [str(roll)]
    for change in changes:
        amount = signed(change.amount)
        if roll + change.amount < 0:
            terms.append(_("{change} {source} (stops at 0)", change=amount, source=change.source))
        else:
            terms.append(_("{change} {source}", change=amount, source=change.source))
        roll = max(0, roll + change.amount)
    if roll < 1:
        return _("{working}, at least 1", working=joined(terms, " "))
    return joined(terms, " ")


def hit(
    state: State,
    play: Play,
    card: Ability | Trap,
    roll: int,
    target: Unit,
    attacker: Unit | None = None,
    failed_dodge: ShownDie | None = None,
) -> None:
    """A trap has no attacker."""
    changes = (bonuses(state, attacker) if attacker else []) + armour(state, target)
    amount, dice = dealt(roll, changes), [ShownDie(card.sides, roll)]
    how = _("d{sides}: {working}", sides=card.sides, working=working(roll, changes))
    if failed_dodge:
        how = joined([how, _("Dodge fails on {result}", result=failed_dodge.result)], "; ")
        dice.append(failed_dodge)
    said = _(
        "{card} hits {target} for {damage} ({rolls})",
        card=card.name,
        target=state.name(target),
        damage=amount,
        rolls=how,
    )
    hit_points.hurt(state, play, target, amount, said, attacker.id if attacker else None, dice)


def miss(
    state: State,
    play: Play,
    card: Ability | Trap,
    roll: int,
    targets: list[Unit],
    attacker: Unit | None = None,
) -> None:
    said = _("{card} misses: {roll}", card=card.name, roll=as_rolled(card, roll))
    actor = attacker.id if attacker else None
    log_beat(state, play, said, Mood.MISS, targets, _("Miss"), actor, [ShownDie(card.sides, roll)])
