"""Rounds. The effects of abilities count their bearer's goes, and those of other cards count flips."""

from gamenight.games.darkest_dungeon.pack.vocabulary import LINGERING, Effect
from gamenight.games.darkest_dungeon.rules.cards import effects
from gamenight.games.darkest_dungeon.rules.cards.effects import TakeEffect
from gamenight.games.darkest_dungeon.rules.combat import stats
from gamenight.games.darkest_dungeon.state import Hero, State, Status, Unit


def round_begins(state: State, unit: Unit, *, by_cards: bool) -> list[TakeEffect]:
    """A go, or a card. The statuses that count it lose a round, and whatever recurs happens."""
    for status in unit.statuses:
        if status.by_cards == by_cards and status.left is not None:
            status.left -= 1
    steps = []
    passives_recur = by_cards if isinstance(unit, Hero) else not by_cards
    if passives_recur:
        steps += _recurring(state, unit)
    if bleed := _per_round(state, unit, Effect.BLEED, by_cards=by_cards):
        steps.append(
            TakeEffect(effect=Effect.WOUND, amount=bleed, source=Effect.BLEED.label, units=[unit.id])
        )
    if mend := _per_round(state, unit, Effect.MEND, by_cards=by_cards):
        steps.append(TakeEffect(effect=Effect.HEAL, amount=mend, source=Effect.MEND.label, units=[unit.id]))
    return steps


def _recurring(state: State, unit: Unit) -> list[TakeEffect]:
    """What passive cards do again and again: a character's at each card, and a monster's at each go."""
    return [
        TakeEffect(
            effect=clause.effect,
            amount=clause.amount,
            source=card.name,
            units=effects.affected(state, clause, unit, [unit.id]),
        )
        for card in stats.passives(state, unit)
        for clause in card.clauses
        if clause.effect not in LINGERING
    ]


def _per_round(state: State, unit: Unit, effect: Effect, *, by_cards: bool) -> int:
    """A passive card's Bleed or Mend counts goes."""
    amounts = [each.amount for each in unit.statuses if each.effect is effect and each.by_cards == by_cards]
    if not by_cards:
        clauses = [clause for card in stats.passives(state, unit) for clause in card.clauses]
        amounts += [clause.amount for clause in clauses if clause.effect is effect]
    return sum(amounts)


def round_ends(unit: Unit, *, by_cards: bool) -> None:
    def has_run_out(status: Status) -> bool:
        return status.by_cards == by_cards and status.left is not None and status.left <= 0

    unit.statuses = [status for status in unit.statuses if not has_run_out(status)]
