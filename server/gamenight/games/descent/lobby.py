"""Descent in the lobby: its options, and who takes which role."""

from collections.abc import Iterable, Mapping, Sequence

from gamenight.engine import HasPreselection, HasQuestOption, HasRoles, Player, Role, Setting, _
from gamenight.games.descent.options import DescentOptions, preselected, settings
from gamenight.games.descent.rules.setup.seats import overlord_among
from gamenight.games.descent.state import State


class DescentLobby(HasRoles[State], HasPreselection, HasQuestOption):
    brief_options = True
    quest_option = "map"
    roles = (Role("overlord", _("Overlord")), Role("hero", _("Hero"), places=4))
    roles_hint = _("If nobody chooses Overlord, it goes to a bot, or else to the first seat that is no hero.")

    def default_roles(self, players: Sequence[Player]) -> Mapping[int, str]:
        overlord = overlord_among(players) if players else None
        return {player.seat: "overlord" if player is overlord else "hero" for player in players}

    def role(self, state: State, seat: int) -> str:
        return "overlord" if seat == state.overlord.seat else "hero"

    def settings(self, options: DescentOptions) -> Iterable[Setting]:
        return settings(options)

    def preselected(self, options: DescentOptions, chosen: str) -> Mapping[str, object]:
        return preselected(options, chosen)
