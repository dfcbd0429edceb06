"""On its go a character uses an ability, swaps places with a neighbour, or passes."""

from collections.abc import Iterator

from gamenight.engine import Choice, Offer, Play, Reason, _, one
from gamenight.games.darkest_dungeon.rules.combat import attacks, ranks
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, log_beat
from gamenight.games.darkest_dungeon.state import Hero, HeroCommand, State, Unit

_ALONE = Reason("no_neighbour", _("Nobody is left to swap with."))


def group_value(units: list[Unit]) -> str:
    """What a sender gives as `target`, for units that are hit together."""
    return "+".join(str(unit.id) for unit in units)


class HeroAction(HeroCommand):
    def actor(self, state: State) -> Hero:
        hero = state.hero(self.hero)
        hero.shaken_off = False
        return hero


class UseAbility(HeroAction):
    verb = "use_ability"
    slot: int
    target: str

    def apply(self, state: State, play: Play) -> None:
        hero = self.actor(state)
        hero.favourite = self.slot
        choices = ranks.targets(state, hero, state.ability(hero, self.slot))
        targets = next(units for units in choices if group_value(units) == self.target)
        attacks.use(state, play, hero, self.slot, targets)


class Swap(HeroAction):
    verb = "swap"
    target: int

    def apply(self, state: State, play: Play) -> None:
        hero, other = self.actor(state), state.hero(self.target)
        ranks.move(state, hero, ranks.index(state, other) - ranks.index(state, hero))
        said = _("{hero} swaps with {neighbour}", hero=state.name(hero), neighbour=state.name(other))
        log_beat(state, play, said, Mood.STATUS, [hero, other], _("Swap"))


class Pass(HeroAction):
    verb = "pass"

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{hero} passes", hero=state.name(self.actor(state))))


def _ability_offer(state: State, hero: Hero, slot: int, label: str) -> Offer:
    card = state.ability(hero, slot)
    odds = _("{chance}%", chance=card.chance) if card.sides else ""
    choices = [
        Choice(group_value(units), state.names(units), odds) for units in ranks.targets(state, hero, card)
    ]
    return Offer(
        UseAbility,
        label,
        [one("target", _("Target"), choices)],
        about=str(slot),
        given={"hero": hero.id, "slot": slot},
        blocked=ranks.why_not(state, hero, card),
        forceable=bool(choices),
        data=slot,
    )


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    labels, given = state.pack.ability_labels(hero.card), {"hero": hero.id}
    for slot in hero.abilities:
        yield _ability_offer(state, hero, slot, labels[slot])
    at = ranks.index(state, hero)
    neighbours = state.choices([other for place, other in enumerate(state.party) if abs(place - at) == 1])
    blocked = None if neighbours else _ALONE
    yield Offer(Swap, _("Swap"), [one("target", _("With"), neighbours)], given=given, blocked=blocked)
    yield Offer(Pass, _("Pass"), given=given)
