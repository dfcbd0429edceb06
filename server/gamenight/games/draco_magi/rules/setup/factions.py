"""One player turns over one of the two Red dragons, and plays the faction on its back."""

from collections.abc import Sequence

from gamenight.engine import Play, Player, _
from gamenight.games.draco_magi.rules.components.dragons import Faction


def seats_by_faction(players: Sequence[Player], play: Play) -> dict[Faction, int]:
    """A role chosen in the lobby stands for a draw that was made with the real cards."""
    drawer, other = sorted(players, key=lambda player: player.role is None)
    faction = Faction(drawer.role) if drawer.role else play.draw(play.shuffled("factions", Faction))
    seats = {faction: drawer.seat, faction.rival: other.seat}
    green, gold = play.names[seats[Faction.GREEN]], play.names[seats[Faction.GOLD]]
    if drawer.role:
        play.log(_("Factions, as chosen: {green} is Green, {gold} is Gold", green=green, gold=gold))
    else:
        play.log(_("Faction draw: {green} is Green, {gold} is Gold", green=green, gold=gold))
    return seats
