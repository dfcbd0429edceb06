"""Secret roles: which are in play, who learns whom, and showing one."""

from collections.abc import Iterator

from gamenight.engine import HOST, CardFace, Command, Highlight, Kind, Offer, Play, Sound, _
from gamenight.games.any_game.pack.kit import TableKit
from gamenight.games.any_game.rules.hands import to_another
from gamenight.games.any_game.state import Glimpse, State


def in_play(kit: TableKit, players: int) -> list[str]:
    """If too many are due, the kit's first ones. Those for everybody else take turns to fill the seats."""
    due = [id for id, role in kit.roles.items() for least in role.thresholds if least <= players]
    fillers = [id for id, role in kit.roles.items() if not role.thresholds]
    return (due + fillers * players)[:players]


def deal(state: State, play: Play) -> None:
    if not state.pack.roles:
        return
    seats = state.dealt_to = sorted(state.active)
    roles: list[str | None] = [*in_play(state.pack, len(seats)), *[None] * len(seats)]
    dealt = dict(zip(seats, play.show(play.shuffled("roles", roles[: len(seats)])), strict=True))
    moment = Highlight(name="roles", title=_("Look at your phone"), icon="roles", sound=Sound.DREAD)
    play.log(_("The secret roles are dealt"), highlight=moment)
    for seat, player in state.players.items():
        player.role, player.shows_role = dealt.get(seat), False
        if player.glimpse and player.glimpse.source == "role":
            player.glimpse = None


def known_to(state: State, seat: int) -> list[int]:
    """The other seats that its role learns of."""
    if (own := state.players[seat].role) is None:
        return []
    role = state.pack.roles[own]
    learnt = {*state.pack.referred_to(role, "learns"), *([own] if role.know_each_other else [])}
    return [other for other, player in state.players.items() if other != seat and player.role in learnt]


class RevealRole(Command[State]):
    verb = "reveal_role"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        player = state.players[play.seat]
        assert player.role is not None
        role, player.shows_role = state.pack.roles[play.show(player.role)], True
        shown = CardFace(role.name, role.photo, role.text, icon="roles").shown
        play.log(_("{player} shows the role {role}", player=player.name, role=role.name), event=shown)


class ShowRole(Command[State]):
    verb = "show_role"
    kind = Kind.TRACK

    to: int

    def apply(self, state: State, play: Play) -> None:
        """Nobody else is told, since that could give a role away, as it would a seer's."""
        player = state.players[play.seat]
        assert player.role is not None
        state.players[self.to].glimpse = Glimpse(source="role", seat=play.seat, ids=[play.show(player.role)])
        line = _("{player} shows {other} a role", player=player.name, other=play.names[self.to])
        play.log(line, to=[play.seat, self.to])


class DealRoles(Command[State]):
    verb = "deal_roles"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        play.log(_("The host takes the roles back"))
        play.close_undo()
        deal(state, play)


def offers(state: State, seat: int) -> Iterator[Offer]:
    if seat == HOST:
        if state.pack.roles:
            yield Offer(
                DealRoles, _("Deal new roles"), confirm=_("Take everyone's role back, and deal again?")
            )
    elif (player := state.players[seat]).role and not player.shows_role:
        yield Offer(RevealRole, _("Show everyone"), confirm=_("Show your role to the whole table?"))
        if to := to_another(state, seat):
            yield Offer(ShowRole, _("Show one player"), [to])
