"""Blood: before placing, discard it for free to draw two dragons and discard one of those.

Placed instead, it fights like any dragon but is outside the limit of 3: see `Battlefield.has_room`.
"""

from gamenight.engine import Names, Offer, Play, Prompt, _, one, pgettext
from gamenight.games.draco_magi.pack.faces import as_cards
from gamenight.games.draco_magi.rules.base_game import hands
from gamenight.games.draco_magi.rules.components.battlefields import UNNAMED
from gamenight.games.draco_magi.rules.components.dragons import Faction, Special
from gamenight.games.draco_magi.rules.dragons.declining import declining
from gamenight.games.draco_magi.state import DracoStep, FactionCommand, State


def discard(state: State, play: Play, faction: Faction) -> None:
    hands.discard_face_up(state, play, faction, Special.BLOOD.value)
    play.log(_("{player} discards Blood, as a free action", player=state.who(faction, play.names)))
    play.then(BloodMayDraw(faction=faction))


class BloodMayDraw(DracoStep):
    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt:
        draw = Offer(DrawForBlood, _("Draw two"), given={"faction": self.faction})
        task, offers = _("draw two for Blood"), [draw, declining(Special.BLOOD, self.faction)]
        return Prompt(state.only(self.faction), task, offers, face_up=True, topic="draw_for_blood")


class DrawForBlood(FactionCommand):
    verb = "draw_for_blood"

    def apply(self, state: State, play: Play) -> None:
        if drawn := hands.draw(state, play, self.faction, 2, for_card=Special.BLOOD.label):
            play.then(DropOne(faction=self.faction, drawn=sorted(set(drawn))))


class DropOne(DracoStep):
    interrupts = True
    faction: Faction
    drawn: list[str]

    def prompt(self, state: State, names: Names) -> Prompt:
        is_dealt, task = state.options.deals, _("discard one of the two just drawn")
        fields = [one("dragon", _("Dragon"), as_cards(state.pack, self.drawn))] if is_dealt else []
        offer = Offer(Drop, pgettext("verb", "Discard"), fields, given={"faction": self.faction})
        return Prompt(state.only(self.faction), task, [offer], face_up=not is_dealt, topic="drop_for_blood")


class Drop(FactionCommand):
    verb = "drop"
    dragon: str = UNNAMED

    def apply(self, state: State, play: Play) -> None:
        hands.take(state, self.faction, self.dragon)
        state.in_play.armies[self.faction].unseen.append(self.dragon)
        play.log(_("{player} discards one of the two, face down", player=state.who(self.faction, play.names)))
