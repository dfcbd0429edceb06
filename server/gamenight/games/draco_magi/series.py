"""From the faction draw through each draft and match to the next."""

from collections.abc import Iterator, Sequence

from gamenight.engine import (
    Choice,
    Command,
    Fork,
    Kind,
    Names,
    Offer,
    Play,
    Player,
    Prompt,
    number,
    one,
)
from gamenight.games.draco_magi import rounds, score
from gamenight.games.draco_magi.dragons import Faction
from gamenight.games.draco_magi.methods import METHODS, DracoOptions, Method
from gamenight.games.draco_magi.open_drafts import TakeTurn
from gamenight.games.draco_magi.secret_drafts import ChooseTen, GrantWishes, MakeWishes
from gamenight.games.draco_magi.state import Deck, DracoStep, Phase, Side, State

_DRAFTS = {choice.value: DracoOptions(method=Method(choice.value)) for choice in METHODS} | {
    "secret": DracoOptions(method=Method.ASYMMETRICAL, secret_picks=True)
}


def setup(options: DracoOptions, players: Sequence[Player], play: Play) -> State:
    """One player turns over one of the two Red dragons, unless that was done with the real cards."""
    drawer, other = sorted(players, key=lambda player: player.role is None)
    faction = Faction(drawer.role) if drawer.role else play.draw(play.shuffled("factions", Faction))
    seats = {faction: drawer.seat, faction.rival: other.seat}
    state = State(pack=play.pack, options=options, sides={f: Side(seat=seats[f]) for f in Faction})
    how = "Factions, as chosen" if drawer.role else "Faction draw"
    play.log(f"{how}: {play.names[seats[Faction.GREEN]]} is Green, {play.names[seats[Faction.GOLD]]} is Gold")
    begin_draft(state, play)
    return state


def begin_draft(state: State, play: Play) -> None:
    state.phase, state.battle = Phase.DRAFT, None
    for side in state.sides.values():
        side.deck = Deck()
    play.log(f"Match {state.match}: {state.options.label}")
    if state.options.face_up:
        play.then(TakeTurn())
    elif state.options.by_wishes:
        play.then(Fork.of(*(MakeWishes(faction=faction) for faction in Faction)), GrantWishes())
    elif state.options.method is Method.CLOSED:
        play.then(Fork.of(*(ChooseTen(faction=faction) for faction in Faction)))
    play.then(BuildDecks())


class BuildDecks(DracoStep):
    def resolve(self, state: State, play: Play) -> None:
        play.log("The app shuffles both decks" if state.options.deals else "Build your decks and play")
        _begin_match(state, play)


def _begin_match(state: State, play: Play) -> None:
    state.phase, state.winner = Phase.MATCH, None
    if state.options.match == "battlefields":
        rounds.begin_match(state, play)
    else:
        play.then(PlayMatch())


def _result(state: State, names: Names, action: type["RecordWinner"], about: str = "") -> Offer:
    winner = one("winner", "Winner", [Choice(f.value, state.who(f, names)) for f in Faction])
    return Offer(action, "Record the winner", [winner], about, confirm="End the match with this result?")


class PlayMatch(DracoStep):
    def prompt(self, state: State, names: Names) -> Prompt:
        offer = _result(state, names, RecordWinner)
        return Prompt(state.everyone, "play the match, then record the winner", [offer], face_up=True)


class RecordWinner(Command[State]):
    verb = "record_winner"
    winner: Faction

    def apply(self, state: State, play: Play) -> None:
        score.win(state, play, self.winner)


class DeclareWinner(RecordWinner):
    """On the battlefields, for a player who concedes."""

    verb = "declare_winner"
    kind = Kind.TABLE


class Rematch(Command[State]):
    verb = "rematch"
    kind = Kind.TABLE

    def apply(self, state: State, play: Play) -> None:
        state.match += 1
        play.log(f"Match {state.match}: a rematch with the same decks")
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
        state.options = state.options.model_copy(
            update=_DRAFTS[self.method].model_dump(include={"method", "secret_picks"})
        )
        super().apply(state, play)


class SetWins(Command[State]):
    verb = "set_wins"
    kind = Kind.CORRECT
    faction: Faction
    wins: int

    def apply(self, state: State, play: Play) -> None:
        state.sides[self.faction].wins = self.wins
        play.log(f"The host corrects the score. {score.series(state)}")


def ending_early(state: State, names: Names) -> Iterator[Offer]:
    if state.battle and state.phase is Phase.MATCH:
        yield _result(state, names, DeclareWinner, about=str(state.match) if state.match > 1 else "")


def offers(state: State) -> Iterator[Offer]:
    if state.phase is not Phase.RESULT:
        return
    after = str(state.match)
    yield Offer(Rematch, "Rematch, same decks", about=after)
    if state.options.method is not Method.COMPLETE:
        yield Offer(Redraft, "New draft", about=after)
    others = [
        Choice(value, draft.label) for value, draft in _DRAFTS.items() if draft.label != state.options.label
    ]
    yield Offer(ChangeMethod, "Another method", [one("method", "Draft method", others)], about=after)


def corrections(state: State, names: Names) -> Iterator[Offer]:
    for faction in Faction:
        wins = number("wins", "Matches won", 0, 99, default=state.sides[faction].wins)
        label = f"Set the wins of {state.who(faction, names)}"
        yield Offer(SetWins, label, [wins], about=faction, given={"faction": faction})
