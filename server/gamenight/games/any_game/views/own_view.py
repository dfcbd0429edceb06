"""What one seat may know besides, built field by field."""

from gamenight.engine import _
from gamenight.games.any_game.pack.entries import Owner
from gamenight.games.any_game.rules import choices, drafts, ending, roles
from gamenight.games.any_game.state import Glimpse, State
from gamenight.games.any_game.views.table_view import card_view, card_views, counter_views, role_view
from gamenight.games.any_game.views.view import GlimpseView, Known, OwnView


def _glimpse(state: State, glimpse: Glimpse) -> GlimpseView:
    if glimpse.source == "top":
        return GlimpseView(
            _("The top of the deck, first card first"), tuple(card_view(state, id) for id in glimpse.ids)
        )
    name = state.players[glimpse.seat].name
    if glimpse.source == "role":
        return GlimpseView(_("The role of {player}", player=name), (role_view(state, glimpse.ids[0]),))
    title = (
        _("{player} gives you", player=name)
        if glimpse.source == "gift"
        else _("{player} shows you", player=name)
    )
    return GlimpseView(title, card_views(state, glimpse.ids))


def _knows(state: State, seat: int) -> tuple[Known, ...]:
    """Where a role learns of just one other, the players that it learns of can have no other."""
    if (own := state.players[seat].role) is None:
        return ()
    role = state.pack.roles[own]
    learnt = set(state.pack.referred_to(role, "learns"))
    if role.know_each_other:
        learnt.add(own)
    is_told = role.learns_roles or len(learnt) == 1
    known = {other: state.players[other].role for other in roles.known_to(state, seat)}
    return tuple(
        Known(other, state.pack.roles[id].name if is_told and id else None) for other, id in known.items()
    )


def own_view(state: State, seat: int) -> OwnView:
    player, choosing = state.players[seat], state.choosing
    draft = state.drafting if state.drafting and seat in state.drafting.packs else None
    passers = drafts.passers(state, draft) if draft else []
    return OwnView(
        seat=seat,
        hand=card_views(state, player.hand),
        scores=tuple(map(player.scores.get, state.rows)),
        total=state.total_of(seat),
        counters=counter_views(state.all_counters, player.counters, Owner.PLAYER, Owner.SECRET),
        role=role_view(state, player.role) if player.role else None,
        side=ending.side_of(state, seat),
        knows=_knows(state, seat),
        glimpse=_glimpse(state, player.glimpse) if player.glimpse and not state.ending else None,
        answer=choices.label_of(state, choosing.choice, choosing.answers[seat])
        if choosing and seat in choosing.answers
        else None,
        pack=card_views(state, draft.packs[seat]) if draft else (),
        pick=card_view(state, draft.picks[seat]) if draft and seat in draft.picks else None,
        passes_to=drafts.receiver(state, draft, seat)
        if draft and seat in passers and len(passers) > 1
        else None,
    )
