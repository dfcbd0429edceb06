"""Draco Magi as the platform sees it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from gamenight.engine import HOST, Demo, Game, Kind, Names, Offer, Play, Player, Role, Setting
from gamenight.games.draco_magi import (
    card_actions,
    melee,
    methods,
    open_drafts,
    placing,
    secret_drafts,
    series,
)
from gamenight.games.draco_magi.battle import Stage
from gamenight.games.draco_magi.dragons import Faction
from gamenight.games.draco_magi.methods import DracoOptions
from gamenight.games.draco_magi.pack import DracoPack
from gamenight.games.draco_magi.state import Phase, State, check
from gamenight.games.draco_magi.view import View, view

_BY_CARD_TEXT = {
    "defeat": 0.02,
    "move_dragon": 0.01,
    "draw_dragon": 0.02,
    "discard_dragon": 0.01,
    "jungle_swap": 0.05,
    "recover_dragon": 0.02,
    "look_at_deck": 0.02,
    "change_battlefield": 0.01,
    "freeze": 0.01,
    "melee_here": 0.05,
    "change_gems": 0.001,
    "enter_dragon": 0.001,
}
"""How often a simulated player takes each. At a real table they are for people."""


class DracoMagi(Game[State, DracoOptions, View]):
    id = "draco-magi"
    title = "Draco Magi"
    blurb = "Draft your dragon decks, and keep the battlefields, the rulings and the score of a series."
    min_seats = max_seats = 2
    demo = Demo(
        1,
        {"match": "battlefields"},
        has_secrets=True,
        welcome=(
            "This is what your phone would show. You draft ten dragons against a bot, one pick each in turn.",
            "Then the app deals your hand, and you place dragons on three battlefields.",
            "Battlefields and battle cards are real ones. With no box at hand, tap any gem, "
            "and any result of a shot or a melee, the bot's included.",
        ),
    )
    state_type = State
    options_type = DracoOptions
    roles = tuple(Role(faction.value, faction.label) for faction in Faction)
    roles_hint = "The app draws the factions at the start. Choose one only if you drew with the real cards."
    pack_type = DracoPack
    pack_file = Path(__file__).with_name("pack.toml")
    saved_without_pack = True
    counters = ("pieces_ever", "battlefields_ever")
    reported = frozenset(_BY_CARD_TEXT)

    def settings(self, options: DracoOptions) -> Iterable[Setting]:
        return methods.settings(options)

    def setup(self, options: DracoOptions, players: Sequence[Player], play: Play) -> State:
        return series.setup(options, players, play)

    def offers(self, state: State, seat: int, names: Names) -> Iterator[Offer]:
        yield from series.ending_early(state, names)
        yield from series.offers(state)
        if state.battle and state.phase is Phase.MATCH:
            yield from melee.offers(state)
            yield from card_actions.offers(state, seat, names)
            yield from placing.corrections(state, names) if seat == HOST else ()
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

    def face_down(self, state: State) -> Sequence[str]:
        return ("dragons",)

    def figures(self, public: View) -> tuple[str, dict[str, int]]:
        wins = {f"{side.faction.title()}'s wins": side.wins for side in public.sides}
        if not (battle := public.battle):
            return f"Match {public.match}", wins
        gems = {f"{army.faction.title()}'s gems": len(army.gems) for army in battle.armies}
        # The first match is plotted round by round from its first deal, and a series match by match.
        if public.match == 1 and (battle.round, battle.stage) != (1, Stage.LAYING):
            return f"Round {battle.round}", gems
        return f"Match {public.match}", gems | wins

    def weigh(self, view: View, offer: Offer) -> float:
        if offer.kind is Kind.TRACK and offer.verb in _BY_CARD_TEXT:
            return _BY_CARD_TEXT[offer.verb]
        # A bot has no real cards to choose from.
        return 0 if offer.action is secret_drafts.ChoseByHand else super().weigh(view, offer)
