"""What each effect does, and to whom."""

from gamenight.engine import Play, StoredText, _
from gamenight.games.darkest_dungeon.pack.card_text import effect_text
from gamenight.games.darkest_dungeon.pack.entries import Ability, Timed, Trap, Treasure
from gamenight.games.darkest_dungeon.pack.vocabulary import FOR_CHARACTERS, Clause, Effect, Reach, Whom
from gamenight.games.darkest_dungeon.rules.combat import hit_points, ranks, stats
from gamenight.games.darkest_dungeon.rules.exploration import torch
from gamenight.games.darkest_dungeon.rules.exploration.stress import change_stress
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, log_beat
from gamenight.games.darkest_dungeon.state import DungeonStep, Foe, Hero, State, Status, Unit

MOST_STATUSES = 24


class TakeEffect(DungeonStep):
    """One clause of a card. It is a step, so that all that follows from it comes before the next."""

    saved_as = "Happens"
    effect: Effect
    amount: int
    source: StoredText
    units: list[int]
    actor: int | None = None
    rounds: int = 0
    by_cards: bool = False

    def resolve(self, state: State, play: Play) -> None:
        units, amount, source = state.living(self.units), self.amount, self.source
        heroes = [unit for unit in units if isinstance(unit, Hero)]
        if self.effect in FOR_CHARACTERS:
            self._spare_monsters(state, play, units)
            units = [*heroes]
        match self.effect:
            case Effect.TORCH:
                torch.change_torch(state, play, amount, source)
            case Effect.HEAL:
                hit_points.heal(state, play, units, amount, source)
            case Effect.WOUND:
                for unit in units:
                    said = _(
                        "{unit} loses {hp} HP ({source})", unit=state.name(unit), hp=amount, source=source
                    )
                    hit_points.hurt(state, play, unit, amount, said)
            case Effect.STRESS:
                change_stress(state, play, heroes, amount, source)
            case _:
                self._change_each(state, play, units)

    def _spare_monsters(self, state: State, play: Play, units: list[Unit]) -> None:
        if not (foes := [unit for unit in units if isinstance(unit, Foe)]):
            return
        names, source = state.names(foes), self.source
        if self.effect is Effect.STRESS:
            play.log(
                _(
                    "{monsters}: no change, as monsters have no Stress ({source})",
                    monsters=names,
                    source=source,
                )
            )
        else:
            play.log(
                _(
                    "{monsters}: no change, as monsters have no Dodge ({source})",
                    monsters=names,
                    source=source,
                )
            )

    def _change_each(self, state: State, play: Play, units: list[Unit]) -> None:
        # Neighbours that are pushed back together would undo each other's moves if the front went first.
        in_order = units[::-1] if self.amount > 0 else units
        changed = state.living([unit.id for unit in in_order if self._changes(state, play, unit)])
        if changed:
            effect = effect_text(self.effect, self.amount)
            said = _(
                "{units}: {effect} ({source})", units=state.names(changed), effect=effect, source=self.source
            )
            log_beat(state, play, said, Mood.STATUS, changed, effect, self.actor)

    def _changes(self, state: State, play: Play, unit: Unit) -> bool:
        match self.effect:
            case Effect.PUSH:
                return _push(state, play, unit, self.amount)
            case Effect.STUN:
                return _stun(state, play, unit)
            case Effect.CURE:
                return _cure(unit)
            case _:
                unit.statuses = [*unit.statuses, self._status(state, unit)][-MOST_STATUSES:]
                return True

    def _status(self, state: State, unit: Unit) -> Status:
        by_cards = self.by_cards and isinstance(unit, Hero)
        left = self.rounds or None
        if left and by_cards and state.fight:
            # The card that is already up is the first to count.
            left -= 1
        return Status(
            effect=self.effect, amount=self.amount, source=self.source, left=left, by_cards=by_cards
        )


def _push(state: State, play: Play, unit: Unit, back: int) -> bool:
    if stats.modifiers(state, unit, Effect.STEADY):
        play.log(_("{unit} is Steady, and cannot be moved", unit=state.name(unit)))
        return False
    return ranks.move(state, unit, back)


def _stun(state: State, play: Play, unit: Unit) -> bool:
    if stats.modifiers(state, unit, Effect.STEADY):
        play.log(_("{unit} is Steady, and cannot be stunned", unit=state.name(unit)))
        return False
    if unit.shaken_off:
        play.log(_("{unit} has just lost a go, and cannot be stunned again yet", unit=state.name(unit)))
        return False
    unit.stunned = True
    return True


def _cure(unit: Unit) -> bool:
    kept = [status for status in unit.statuses if not is_ailment(status.effect, status.amount)]
    was_ailing = unit.stunned or len(kept) < len(unit.statuses)
    unit.statuses, unit.stunned = kept, False
    return was_ailing


def is_ailment(effect: Effect, amount: int) -> bool:
    return effect is Effect.BLEED or (amount < 0 and effect is not Effect.STEADY)


def reached(state: State, play: Play, reach: Reach) -> list[Unit]:
    """Whom an item, a treasure or a trap affects, where nobody chooses."""
    match reach:
        case Reach.RANDOM:
            return state.living([play.roll("victim", [hero.id for hero in state.party])])
        case Reach.FRONT:
            return [*state.party[:1]]
        case Reach.REAR:
            return [*state.party[-1:]]
        case Reach.MONSTERS:
            return [*state.foes]
        case _:
            return [*state.party]


def affected(state: State, clause: Clause, user: Unit | None, targets: list[int]) -> list[int]:
    if clause.whom is Whom.SIDE:
        return [unit.id for unit in (state.row(user) if user else state.party)]
    if clause.whom is Whom.USER and user:
        return [user.id]
    return targets


def of_card(
    state: State, card: Timed, clauses: list[Clause], user: Unit | None, targets: list[int]
) -> list[TakeEffect]:
    return [
        TakeEffect(
            effect=clause.effect,
            amount=clause.amount,
            source=card.name,
            units=affected(state, clause, user, targets),
            actor=user.id if user else None,
            rounds=card.rounds,
            by_cards=not isinstance(card, Ability),
        )
        for clause in clauses
    ]


def on_finding(state: State, play: Play, card: Treasure | Trap) -> None:
    """A card with no effect picks nobody, and so makes no roll."""
    if card.clauses:
        targets = [unit.id for unit in reached(state, play, card.reach)]
        play.then(*of_card(state, card, list(card.clauses), None, targets))
