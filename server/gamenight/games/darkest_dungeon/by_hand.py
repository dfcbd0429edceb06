"""What any player may enter: whatever a real card did that the app does not know, and who rolls."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import BY, Choice, Command, Kind, Malformed, Offer, Play, number, one
from gamenight.games.darkest_dungeon import effects
from gamenight.games.darkest_dungeon.card_text import words
from gamenight.games.darkest_dungeon.state import Hero, Phase, State
from gamenight.games.darkest_dungeon.vocabulary import NEVER_NEGATIVE, WITHOUT_A_NUMBER, Effect

BY_HAND = "by hand"


class Adjust(Command[State]):
    """With every consequence, as if a card had said so."""

    verb = "adjust"
    kind = Kind.TRACK
    effect: Effect
    unit: int = 0
    by: int

    def apply(self, state: State, play: Play) -> None:
        effect, by = (
            (Effect.WOUND, -self.by) if self.effect is Effect.HEAL and self.by < 0 else (self.effect, self.by)
        )
        whose = "".join(f"{state.name(unit)}: " for unit in state.living([self.unit]))
        play.log(f"{play.names[play.seat]} enters {whose}{words(effect, by)}")
        if by:
            play.then(effects.Happens(effect=effect, amount=by, source=BY_HAND, units=[self.unit]))


class ApplyEffect(Command[State]):
    verb = "apply_effect"
    kind = Kind.TRACK
    unit: int
    effect: Effect
    amount: int
    rounds: int

    def apply(self, state: State, play: Play) -> None:
        if not self.amount and self.effect not in WITHOUT_A_NUMBER:
            raise Malformed("bad_value", f"{self.effect.title()} needs a number other than 0.")
        name = state.names(state.living([self.unit]))
        amount = abs(self.amount) if self.effect in NEVER_NEGATIVE else self.amount
        play.log(f"{play.names[play.seat]} enters {name}: {words(self.effect, amount)}")
        step = effects.Happens(
            effect=self.effect, amount=amount, source=BY_HAND, units=[self.unit], rounds=self.rounds
        )
        step.by_cards = state.fight is None
        play.then(step)


class SwitchDice(Command[State]):
    verb = "switch_dice"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        state.real_dice = not state.real_dice
        play.log("The table rolls real dice" if state.real_dice else "The app rolls the dice")


_EFFECT = (
    one(
        "effect",
        "Effect",
        [Choice(e.value, e.title()) for e in Effect if e not in (Effect.NOTHING, Effect.TORCH)],
    ),
    number("amount", "By (below 0 lowers, or pulls)", -20, 20, 1),
    number("rounds", "Rounds (0 for no limit)", 0, 22, 0),
)
_TORCH = Offer(Adjust, "Torch", BY, "torch", {"effect": Effect.TORCH})


@lru_cache(maxsize=512)
def _on_a_unit(id: int, name: str, is_hero: bool) -> list[Offer]:
    hp = Offer(Adjust, f"HP of {name}", BY, f"{id}-hp", {"unit": id, "effect": Effect.HEAL})
    stress = Offer(Adjust, f"Stress of {name}", BY, f"{id}-stress", {"unit": id, "effect": Effect.STRESS})
    return [
        hp,
        *[stress] * is_hero,
        Offer(ApplyEffect, f"An effect on {name}", _EFFECT, str(id), {"unit": id}),
    ]


def offers(state: State) -> Iterator[Offer]:
    label = "Let the app roll from now on" if state.real_dice else "Roll real dice from now on"
    yield Offer(SwitchDice, label, about="app" if state.real_dice else "table")
    if state.phase is not Phase.CAMP:
        yield _TORCH
        for unit in (*state.party, *state.foes):
            yield from _on_a_unit(unit.id, state.name(unit), isinstance(unit, Hero))
