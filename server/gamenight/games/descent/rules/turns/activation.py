"""Monsters activate one at a time. Each may move its speed and attack once, or twice with Quick Shot."""

from collections.abc import Iterator

from gamenight.engine import HOST, Command, Offer, Play, Reason, _, one
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.rules.abilities import burn_and_web
from gamenight.games.descent.rules.components.figures import Token
from gamenight.games.descent.rules.effects import alertness
from gamenight.games.descent.rules.movement import pits
from gamenight.games.descent.rules.overlord import deck
from gamenight.games.descent.rules.turns.allowances import Activation
from gamenight.games.descent.state import State


class Activate(Command[State]):
    verb = "activate"
    waits = True
    target: str

    def apply(self, state: State, play: Play) -> None:
        monster, overlord = state.monster(self.target), state.overlord
        card, name = state.card(monster), state.name(monster)
        monster.acted = overlord.activating = True
        overlord.charmed, overlord.aiming = None, False
        for hero in state.heroes:
            hero.last_attack = None
        if not monster.count(Token.STUN) or monster.own_name:
            attacks = 1 + card.rank(Ability.QUICK_SHOT)
            state.activation = Activation(monster=monster.id, speed=card.speed, attacks=attacks)
            play.log(_("{monster} activates", monster=name))
        elif card.master:
            state.activation = Activation(monster=monster.id, speed=card.speed, attacks=1, either=True)
            play.log(_("{monster} activates, stunned: it moves or attacks once", monster=name))
        else:
            state.activation = Activation(monster=monster.id, speed=0, attacks=0)
            play.log(_("{monster} activates, stunned: it does nothing", monster=name))
        monster.add(Token.STUN, -1)
        if not state.dungeon:
            alertness.monster_activates(state, monster)
        pits.start_turn(state, play, monster)
        burn_and_web.shake_off(play, monster)


_CHARM_FIRST = Reason(
    "charm_first", _("Tap a hero for the charmed one to attack, or end the charm by entering a Miss.")
)


def offers(state: State, seat: int) -> Iterator[Offer]:
    overlord = state.overlord
    ready = overlord.collected and len(overlord.hand) <= deck.HAND_LIMIT and not state.attack
    if seat not in (HOST, overlord.seat) or not ready:
        return
    if waiting := state.choices(
        monster for monster in state.monsters if monster.wounds and not monster.acted
    ):
        blocked = _CHARM_FIRST if overlord.charmed and state.in_dungeon else None
        yield Offer(Activate, _("Activate"), [one("target", _("Monster"), waiting)], blocked=blocked)
