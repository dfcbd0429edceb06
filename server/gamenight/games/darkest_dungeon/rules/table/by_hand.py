"""What any player may enter: whatever a real card did that the app does not know, and who rolls."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import BY, Choice, Command, Kind, Malformed, Offer, Play, Subject, _, number, one
from gamenight.games.darkest_dungeon.pack.card_text import effect_text
from gamenight.games.darkest_dungeon.pack.vocabulary import NEVER_NEGATIVE, WITHOUT_A_NUMBER, Effect
from gamenight.games.darkest_dungeon.rules.cards.effects import TakeEffect
from gamenight.games.darkest_dungeon.state import Hero, Phase, State, Unit

BY_HAND = _("by hand")


def _log_entry(state: State, play: Play, unit: Unit | None, effect: Effect, amount: int) -> None:
    player, what = play.names[play.seat], effect_text(effect, amount)
    if unit:
        play.log(_("{player} enters {unit}: {effect}", player=player, unit=state.name(unit), effect=what))
    else:
        play.log(_("{player} enters {effect}", player=player, effect=what))


class Adjust(Command[State]):
    """With every consequence, as if a card had said so."""

    verb = "adjust"
    kind = Kind.TRACK
    effect: Effect
    unit: int = 0
    by: int

    def apply(self, state: State, play: Play) -> None:
        effect, amount = self.effect, self.by
        if effect is Effect.HEAL and amount < 0:
            effect, amount = Effect.WOUND, -amount
        _log_entry(state, play, state.unit(self.unit), effect, amount)
        if amount:
            play.then(TakeEffect(effect=effect, amount=amount, source=BY_HAND, units=[self.unit]))


class ApplyEffect(Command[State]):
    verb = "apply_effect"
    kind = Kind.TRACK
    unit: int
    effect: Effect
    amount: int
    rounds: int

    def apply(self, state: State, play: Play) -> None:
        if not self.amount and self.effect not in WITHOUT_A_NUMBER:
            raise Malformed("bad_value", _("{effect} needs a number other than 0.", effect=self.effect.label))
        amount = abs(self.amount) if self.effect in NEVER_NEGATIVE else self.amount
        _log_entry(state, play, state.unit(self.unit), self.effect, amount)
        play.then(
            TakeEffect(
                effect=self.effect,
                amount=amount,
                source=BY_HAND,
                units=[self.unit],
                rounds=self.rounds,
                by_cards=state.fight is None,
            )
        )


class SwitchDice(Command[State]):
    verb = "switch_dice"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        state.real_dice = not state.real_dice
        play.log(_("The table rolls real dice") if state.real_dice else _("The app rolls the dice"))


_EFFECTS = [Choice(each.value, each.label) for each in Effect if each not in (Effect.NOTHING, Effect.TORCH)]
_EFFECT_FIELDS = (
    one("effect", _("Effect"), _EFFECTS),
    number("amount", _("By (below 0 lowers, or pulls)"), -20, 20, 1)._replace(is_change=True),
    number("rounds", _("Rounds (0 for no limit)"), 0, 22, 0),
)
_TORCH = Offer(Adjust, _("Torch"), BY, "torch", {"effect": Effect.TORCH})
_APP_DICE = Offer(SwitchDice, _("Let the app roll from now on"), about="app")
_REAL_DICE = Offer(SwitchDice, _("Roll real dice from now on"), about="table")


@lru_cache(maxsize=512, typed=True)
def _on_a_unit(id: int, name: str, *, is_hero: bool) -> list[Offer]:
    def adjust(label: str, part: str, effect: Effect) -> Offer:
        return Offer(Adjust, label, BY, Subject(id, part), {"unit": id, "effect": effect})

    offers = [adjust(_("HP of {unit}", unit=name), "hp", Effect.HEAL)]
    if is_hero:
        offers.append(adjust(_("Stress of {hero}", hero=name), "stress", Effect.STRESS))
    offers.append(
        Offer(ApplyEffect, _("An effect on {unit}", unit=name), _EFFECT_FIELDS, str(id), {"unit": id})
    )
    return offers


def offers(state: State) -> Iterator[Offer]:
    yield _APP_DICE if state.real_dice else _REAL_DICE
    if state.phase is not Phase.CAMP:
        yield _TORCH
        for unit in state.units:
            yield from _on_a_unit(unit.id, state.name(unit), is_hero=isinstance(unit, Hero))
