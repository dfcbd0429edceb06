"""Beginning a game, and another at the same table."""

from collections.abc import Sequence

from gamenight.engine import Command, Kind, Offer, Play, Player, _
from gamenight.games.any_game.rules import counters, decks, drafts, players, roles, turns
from gamenight.games.any_game.state import PlayerState, State


def first_game(seated: Sequence[Player], play: Play) -> State:
    state = State(players={})
    state.use(play.pack)
    for player in seated:
        players.seat(state, player.seat, play.names[player.seat])
    _begin(state, play)
    return state


def _begin(state: State, play: Play) -> None:
    counters.start(state)
    roles.deal(state, play)
    for deck in state.pack.decks:
        decks.start(state, deck, play)
    turns.start(state, play)
    drafts.start(state, play)


class PlayAgain(Command[State]):
    """The teams, the order, and any counters and dice that were added stay."""

    verb = "play_again"
    kind = Kind.TABLE

    def apply(self, state: State, play: Play) -> None:
        play.log(_("The host starts another game"))
        play.close_undo()
        fresh = State(players={n: PlayerState(name=p.name, team=p.team) for n, p in state.players.items()})
        for field in State.model_fields.keys() - _KEPT:
            setattr(state, field, getattr(fresh, field))
        _begin(state, play)


_KEPT = {"pack", "pinned", "numbers_ever", "order", "added_counters", "added_dice"}
PLAY_AGAIN = Offer(PlayAgain, _("Play again"))
