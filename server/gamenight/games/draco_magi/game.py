"""Draco Magi as the platform sees it."""

from collections.abc import Iterable, Iterator, Sequence

from gamenight.engine import Game, Names, Offer, Play, Player, Role, Setting
from gamenight.games.draco_magi import methods, open_drafts, secret_drafts, series
from gamenight.games.draco_magi.dragons import Faction
from gamenight.games.draco_magi.methods import DracoOptions
from gamenight.games.draco_magi.state import State, check
from gamenight.games.draco_magi.view import View, view


class DracoMagi(Game[State, DracoOptions, View]):
    id = "draco-magi"
    title = "Draco Magi"
    blurb = "Draft your dragon decks, look up the expansion's rulings and keep the score of a series."
    min_seats = max_seats = 2
    state_type = State
    options_type = DracoOptions
    roles = tuple(Role(faction.value, faction.label) for faction in Faction)
    roles_hint = "The app draws the factions at the start. Choose one only if you drew with the real cards."
    command_cap = 200

    def settings(self, options: DracoOptions) -> Iterable[Setting]:
        return methods.settings(options)

    def setup(self, options: DracoOptions, players: Sequence[Player], play: Play) -> State:
        return series.setup(options, players, play)

    def offers(self, state: State, seat: int, names: Names) -> Iterator[Offer]:
        yield from series.offers(state)
        if faction := state.faction_of(seat):
            yield from open_drafts.offers(state, faction, names)
            yield from secret_drafts.offers(state, faction)
        else:
            yield from series.corrections(state, names)
            yield from open_drafts.corrections(state, names)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def outcome(self, state: State) -> str | None:
        return state.winner and state.winner.value

    def check(self, state: State, seats: Sequence[int]) -> None:
        check(state, seats)

    def role(self, state: State, seat: int) -> str | None:
        faction = state.faction_of(seat)
        return faction and faction.value

    def weigh(self, view: View, offer: Offer) -> float:
        # A bot has no real cards to choose from.
        return 0 if offer.action is secret_drafts.ChoseByHand else super().weigh(view, offer)
