"""Every ability is its owner's choice."""

from gamenight.engine import Command, Offer, Play, ShownText, _
from gamenight.games.draco_magi.rules.components.dragons import Faction, full_name
from gamenight.games.draco_magi.state import State


class Decline(Command[State]):
    verb = "decline"
    name: ShownText

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{dragon} does not use its ability", dragon=self.name))


def declining(dragon: str, owner: Faction) -> Offer:
    return Offer(Decline, _("Do not"), given={"name": full_name(dragon, owner)})
