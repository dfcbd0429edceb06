"""Pico adds a power die to the attacks of whoever carries him. Handing him over costs 2 movement points."""

from collections.abc import Iterator

from gamenight.engine import Offer, Play, _, one
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.map import nearby
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State


class HandOverPico(MovementAction):
    verb = "hand_over_pico"
    cost = 2
    owner: str
    to: str

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        state.hero(self.owner).pico_with = self.to
        friend = state.name(state.hero(self.to))
        play.log(_("{hero} hands {item} to {friend}", hero=state.name(hero), item=_("Pico"), friend=friend))


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    for owner in state.heroes:
        is_carried = state.sheet(owner).has(HeroAbility.POWER_DICE) and owner.pico_carrier == hero.id
        if is_carried and (friends := nearby.heroes_at_hand(state, hero)):
            field = one("to", _("To an adjacent hero, for 2 movement points"), state.choices(friends))
            label = _("Hand over {item}", item=_("Pico"))
            yield movement_points.offer(state, hero, HandOverPico, label, [field], owner=owner.id)
