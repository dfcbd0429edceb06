"""From each draft through its match to the next."""

from collections.abc import Iterator, Sequence

from gamenight.engine import Choice, Command, Kind, Names, Offer, Play, Player, Prompt, _, one
from gamenight.games.draco_magi.options import METHODS, DracoOptions, Method
from gamenight.games.draco_magi.rules import big_moments
from gamenight.games.draco_magi.rules.base_game import rounds
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.rules.series import score
from gamenight.games.draco_magi.rules.setup import deck_building, factions
from gamenight.games.draco_magi.state import Deck, DracoStep, Phase, Side, State

_DRAFTS = {
    **{choice.value: DracoOptions(method=Method(choice.value)) for choice in METHODS},
    "secret": DracoOptions(method=Method.ASYMMETRICAL, secret_picks=True),
}


def setup(options: DracoOptions, players: Sequence[Player], play: Play) -> State:
    seats = factions.seats_by_faction(players, play)
    sides = {faction: Side(seat=seats[faction]) for faction in Faction}
    state = State(pack=play.pack, options=options, sides=sides)
    begin_draft(state, play)
    return state


def begin_draft(state: State, play: Play) -> None:
    state.phase, state.battle = Phase.DRAFT, None
    for side in state.sides.values():
        side.deck = Deck()
    play.log(_("Match {match}: {method}", match=state.match, method=state.options.label))
    deck_building.draft(state.options, play)
    play.then(BuildDecks())


class BuildDecks(DracoStep):
    def resolve(self, state: State, play: Play) -> None:
        play.log(
            _("The app shuffles both decks") if state.options.deals else _("Build your decks and play"),
            highlight=big_moments.decks_complete(state, play.names),
        )
        _begin_match(state, play)


def _begin_match(state: State, play: Play) -> None:
    state.phase, state.winner = Phase.MATCH, None
    if state.options.match == "battlefields":
        rounds.begin_match(state, play)
    else:
        play.then(PlayMatch())


class PlayMatch(DracoStep):
    """With the real cards."""

    def prompt(self, state: State, names: Names) -> Prompt:
        task, offer = _("play the match, then record the winner"), _result(state, names, RecordWinner)
        return Prompt(state.everyone, task, [offer], face_up=True, topic="play_match")


class RecordWinner(Command[State]):
    verb = "record_winner"
    winner: Faction

    def apply(self, state: State, play: Play) -> None:
        score.win(state, play, self.winner)


class DeclareWinner(RecordWinner):
    """On the battlefields, for a player who concedes."""

    verb = "declare_winner"
    kind = Kind.TABLE


def _result(state: State, names: Names, action: type[RecordWinner], about: str = "") -> Offer:
    players = [Choice(faction.value, state.who(faction, names)) for faction in Faction]
    winner = one("winner", _("Winner"), players)
    return Offer(
        action, _("Record the winner"), [winner], about, confirm=_("End the match with this result?")
    )


def ending_early(state: State, names: Names) -> Iterator[Offer]:
    if state.battle and state.phase is Phase.MATCH:
        yield _result(state, names, DeclareWinner, about=str(state.match) if state.match > 1 else "")


class Rematch(Command[State]):
    verb = "rematch"
    kind = Kind.TABLE

    def apply(self, state: State, play: Play) -> None:
        state.match += 1
        play.log(_("Match {match}: a rematch with the same decks", match=state.match))
        _begin_match(state, play)


class Redraft(Command[State]):
    verb = "redraft"
    kind = Kind.TABLE

    def apply(self, state: State, play: Play) -> None:
        state.winner = None
        state.match += 1
        begin_draft(state, play)


class ChangeMethod(Redraft):
    verb = "change_method"
    method: str

    def apply(self, state: State, play: Play) -> None:
        draft = _DRAFTS[self.method].model_dump(include={"method", "secret_picks"})
        state.options = state.options.model_copy(update=draft)
        super().apply(state, play)


def offers(state: State) -> Iterator[Offer]:
    if state.phase is not Phase.RESULT:
        return
    after = str(state.match)
    yield Offer(Rematch, _("Rematch, same decks"), about=after)
    if state.options.method is not Method.COMPLETE:
        yield Offer(Redraft, _("New draft"), about=after)
    others = [
        Choice(value, draft.label) for value, draft in _DRAFTS.items() if not draft.drafts_like(state.options)
    ]
    yield Offer(ChangeMethod, _("Another method"), [one("method", _("Draft method"), others)], about=after)
