"""A runner draws a charm, and only they learn which."""

from dice_race.state import Charm, Race, RaceStep
from gamenight.engine import Choice, Draw, Pile, Play, _


class FindCharm(Draw[Race], RaceStep):
    seat: int

    def pile(self, state: Race) -> Pile:
        cards = None if state.options.real else state.charms
        return Pile(self.seat, _("the charms"), cards, [Choice(charm.value, charm.label) for charm in Charm])

    def drawn(self, card: str, state: Race, play: Play) -> None:
        charm = Charm(card)
        state.runners[self.seat].charms.append(charm)
        play.log(_("{player} finds a charm", player=play.names[self.seat]))
        play.log(_("Your charm is the {charm}", charm=charm.label), to=[self.seat])
