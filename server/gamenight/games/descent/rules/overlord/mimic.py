"""A Mimic: the chest just opened becomes a monster.

It acts at once, and keeps the loot until it is killed.
"""

from gamenight.engine import Command, Names, Offer, Play, Prompt, _
from gamenight.games.descent.pack.overlord_cards import Card
from gamenight.games.descent.rules.map.placing import Where
from gamenight.games.descent.rules.overlord import monsters
from gamenight.games.descent.rules.turns.allowances import Activation
from gamenight.games.descent.state import DescentStep, State


def wake(state: State, play: Play, card: Card, chest: int | None) -> None:
    beside = tuple(each.at for each in state.chests if each.id == chest and each.at)
    for mimic in monsters.place(state, play, state.pack.brought_by(card), Where.BESIDE, beside):
        mimic.chest = chest
        state.activation = Activation(monster=mimic.id, speed=state.card(mimic).speed, attacks=1)
        play.then(MimicActs())


class MimicActs(DescentStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not state.ambushed:
            return None
        task, offer = _("move the Mimic and attack"), Offer(EndActivation, _("The Mimic is done"))
        return Prompt((state.overlord.seat,), task, [offer], face_up=True, topic="mimic")

    def resolve(self, state: State, play: Play) -> None:
        if state.turn:
            state.activation = None


class EndActivation(Command[State]):
    verb = "end_activation"

    def apply(self, state: State, play: Play) -> None:
        state.activation = None
        play.log(_("The Mimic has acted, and the hero's turn goes on"))
