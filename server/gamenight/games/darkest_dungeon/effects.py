"""What each word of the vocabulary does, and how long it lasts."""

from gamenight.engine import Play
from gamenight.games.darkest_dungeon import harm, ranks, stats
from gamenight.games.darkest_dungeon.beats import tell
from gamenight.games.darkest_dungeon.card_text import words
from gamenight.games.darkest_dungeon.cards import Ability, Timed
from gamenight.games.darkest_dungeon.state import DungeonStep, Hero, State, Status, Unit
from gamenight.games.darkest_dungeon.vocabulary import FOR_CHARACTERS, LINGERING, Clause, Effect, Whom

MOST_STATUSES = 24


class Happens(DungeonStep):
    """One clause of a card. It is a step, so that all that follows from it comes before the next."""

    effect: Effect
    amount: int
    source: str
    units: list[int]
    actor: int | None = None
    rounds: int = 0
    by_cards: bool = False

    def resolve(self, state: State, play: Play) -> None:
        units, amount, source = state.living(self.units), self.amount, self.source
        if self.effect in FOR_CHARACTERS and (foes := [unit for unit in units if not isinstance(unit, Hero)]):
            play.log(f"{state.names(foes)}: no change, as monsters have no {self.effect.title()} ({source})")
            units = [unit for unit in units if isinstance(unit, Hero)]
        match self.effect:
            case Effect.TORCH:
                harm.change_torch(state, play, amount, source)
            case Effect.HEAL:
                harm.heal(state, play, units, amount, source)
            case Effect.WOUND:
                for unit in units:
                    harm.hurt(state, play, unit, amount, f"{state.name(unit)} loses {amount} HP ({source})")
            case Effect.STRESS:
                harm.stress(state, play, [unit for unit in units if isinstance(unit, Hero)], amount, source)
            case _ if changed := [
                unit for unit in units[:: -1 if amount > 0 else 1] if self._changes(state, play, unit)
            ]:
                said, changed = words(self.effect, amount), state.living([unit.id for unit in changed])
                tell(
                    state,
                    play,
                    f"{state.names(changed)}: {said} ({source})",
                    "status",
                    changed,
                    said,
                    self.actor,
                )

    def _changes(self, state: State, play: Play, unit: Unit) -> bool:
        is_stun = self.effect is Effect.STUN
        if self.effect in (Effect.PUSH, Effect.STUN) and stats.modifiers(state, unit, Effect.STEADY):
            play.log(f"{state.name(unit)} is Steady, and cannot be {'stunned' if is_stun else 'moved'}")
            return False
        if is_stun and unit.shaken_off:
            play.log(f"{state.name(unit)} has just lost a go, and cannot be stunned again yet")
            return False
        match self.effect:
            case Effect.PUSH:
                return ranks.move(state, unit, self.amount)
            case Effect.STUN:
                unit.stunned = True
            case Effect.CURE:
                had = len(unit.statuses) + unit.stunned
                unit.statuses, unit.stunned = (
                    [s for s in unit.statuses if not is_ailment(s.effect, s.amount)],
                    False,
                )
                return had > len(unit.statuses)
            case _:
                by_cards = self.by_cards and isinstance(unit, Hero)
                # In a fight, the card that is already up is the first to count.
                left = self.rounds - bool(by_cards and state.fight) if self.rounds else None
                status = Status(
                    effect=self.effect, amount=self.amount, source=self.source, left=left, by_cards=by_cards
                )
                unit.statuses = [*unit.statuses, status][-MOST_STATUSES:]
        return True


def is_ailment(effect: Effect, amount: int) -> bool:
    return effect is Effect.BLEED or (amount < 0 and effect is not Effect.STEADY)


def _whom(state: State, clause: Clause, user: Unit | None, targets: list[int]) -> list[int]:
    if clause.whom is Whom.SIDE:
        return [unit.id for unit in (state.row(user) if user else state.party)]
    return [user.id] if user and clause.whom is Whom.USER else targets


def of_card(
    state: State, card: Timed, clauses: list[Clause], user: Unit | None, targets: list[int]
) -> list[Happens]:
    return [
        Happens(
            effect=clause.effect,
            amount=clause.amount,
            source=card.name,
            units=_whom(state, clause, user, targets),
            actor=user.id if user else None,
            rounds=card.rounds,
            by_cards=not isinstance(card, Ability),
        )
        for clause in clauses
    ]


def round_begins(state: State, unit: Unit, *, by_cards: bool) -> list[Happens]:
    """A go, or a card. Statuses on that clock count down, and Bleed and Mend do their work."""
    ticking = [status for status in unit.statuses if status.by_cards == by_cards]
    for status in ticking:
        if status.left is not None:
            status.left -= 1
    amounts = [(status.effect, status.amount) for status in ticking]
    steps = []
    for card in stats.lasting(state, unit):
        for clause in card.clauses:
            if clause.effect in LINGERING and not by_cards:
                amounts.append((clause.effect, clause.amount))
            elif clause.effect not in LINGERING and by_cards == isinstance(unit, Hero):
                units = _whom(state, clause, unit, [unit.id])
                steps.append(
                    Happens(effect=clause.effect, amount=clause.amount, source=card.name, units=units)
                )
    for lingering, effect in ((Effect.BLEED, Effect.WOUND), (Effect.MEND, Effect.HEAL)):
        if amount := sum(amount for each, amount in amounts if each is lingering):
            steps.append(Happens(effect=effect, amount=amount, source=lingering.title(), units=[unit.id]))
    return steps


def round_ends(unit: Unit, *, by_cards: bool) -> None:
    unit.statuses = [s for s in unit.statuses if s.by_cards != by_cards or s.left is None or s.left > 0]
