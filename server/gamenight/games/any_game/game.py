"""A table for any game, as the platform sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from gamenight.engine import (
    HOST,
    Chapter,
    Demo,
    Game,
    GuestPlace,
    HasKits,
    HasLateGuests,
    HasQuestOption,
    HasRecap,
    HasReportedMoves,
    HasResults,
    HasTimer,
    InDialog,
    Measure,
    Names,
    Offer,
    Play,
    Player,
    Prompt,
    Result,
    Setting,
    Timer,
    Values,
    _,
    expanded,
)
from gamenight.games.any_game import bot, invariants
from gamenight.games.any_game.about import DRAFT, KITS, AboutAnyGame
from gamenight.games.any_game.options import AnyOptions, settings
from gamenight.games.any_game.pack import built_in
from gamenight.games.any_game.pack.kit import TableKit
from gamenight.games.any_game.rules import (
    choices,
    counters,
    decks,
    dice,
    drafts,
    ending,
    face_up,
    hands,
    players,
    roles,
    scores,
    setup,
    track,
    turns,
)
from gamenight.games.any_game.state import State
from gamenight.games.any_game.views.own_view import own_view
from gamenight.games.any_game.views.presenter import AnyPresenter
from gamenight.games.any_game.views.table_view import table_view
from gamenight.games.any_game.views.view import View


class AnyGameTable(
    AboutAnyGame,
    Game[State, AnyOptions, View],
    HasKits,
    HasQuestOption,
    HasTimer[State],
    HasResults[State],
    HasLateGuests[State],
    HasRecap[View],
    HasReportedMoves[State],
):
    demo = Demo(
        2,
        {"kit": DRAFT},
        has_secrets=True,
        welcome=(
            _("This is what your phone would show. Pick a card, and the rest go on to one of two bots."),
            _("After seven picks, play your cards. The laptop button leads to where you end the game."),
            _("This is one kit of four. “Make a kit” on the front page builds one for your own game."),
        ),
    )
    state_type = State
    options_type = AnyOptions
    kit_type = TableKit
    quest_option = "kit"
    named_by_table = True
    brief_options = True
    counters = ("numbers_ever",)
    command_cap = 20_000
    reported = bot.FOR_PEOPLE
    never_suggested = frozenset(("enter_score",))
    presenter = AnyPresenter()

    def settings(self, options: AnyOptions) -> Iterable[Setting]:
        return settings(options)

    def built_in_kit(self, options: AnyOptions) -> TableKit:
        return built_in.kit_for(options)

    def built_in_kit_name(self, options: AnyOptions) -> str:
        return KITS[options.kit].label if options.kit in KITS else self.title

    def read_kit(self, stored: Mapping[str, Any]) -> TableKit:
        return built_in.with_messages(TableKit.model_validate(stored))

    def setup(self, options: AnyOptions, players: Sequence[Player], play: Play) -> State:
        return setup.first_game(players, play)

    def standing_prompts(self, state: State, names: Names) -> Iterator[Prompt]:
        for part in (choices, drafts, turns, scores):
            yield from part.prompts(state)

    def offers(self, state: State, seat: int, names: Names) -> Iterable[Offer]:
        return expanded(self.offer_groups(state, seat, names))

    def offer_groups(self, state: State, seat: int, names: Names) -> Iterator[Offer | InDialog]:
        if state.ending:
            yield from [setup.PLAY_AGAIN] if seat == HOST else []
            yield InDialog(lambda: scores.changes(state, seat))
            return
        yield from ending.host_offers(state) if seat == HOST else ()
        yield from decks.offers(state, seat)
        yield from hands.offers(state, seat) if seat != HOST else ()
        for part in (face_up, choices, roles, scores, counters, turns):
            yield from part.offers(state, seat)
        yield from track.offers(state)
        yield from dice.offers(state)
        yield InDialog(lambda: _rarer_offers(state, seat))

    def view(self, state: State, seat: int | None) -> View:
        return View(table_view(state), own_view(state, seat) if seat else None)

    def view_beside(self, public: View, state: State, seat: int) -> View:
        return View(public.table, own_view(state, seat))

    def outcome(self, state: State) -> str | None:
        return ending.outcome(state)

    def result_of(self, state: State) -> Result | None:
        return ending.result(state)

    def check(self, state: State, seats: Sequence[int]) -> None:
        invariants.check(state, seats)

    def seat_renamed(self, state: State, seat: int, old: str, new: str) -> None:
        state.players[seat].name = new

    def timer(self, state: State) -> Timer | None:
        return None if state.ending else state.timer

    def guest_places(self, state: State, names: Names) -> Sequence[GuestPlace]:
        return players.guest_places(state)

    def admit_guest(self, state: State, seat: int, place: str, play: Play) -> None:
        players.admit(state, seat, play)

    def figures(self, public: View) -> tuple[str, dict[str, int]]:
        """The totals, or with no score pad the first open counter or the cards in hand."""
        table = public.table
        count = len(table.pad.rows) if table.pad and not table.pad.has_categories else table.lap
        chapter = Chapter(_("Round {number}", number=count), count, _("Round by round:"))
        if table.pad:
            return chapter, {Measure(p.name, "points"): p.total for p in table.players if p.total is not None}
        if table.players[0].counters:
            named = [
                (p, _("{counter} of {player}", counter=p.counters[0].name, player=p.name))
                for p in table.players
            ]
            return chapter, {Measure(name, "counter"): p.counters[0].value for p, name in named}
        held = [(_("Cards of {player}", player=p.name), p.hand) for p in table.players if table.decks]
        return chapter, {Measure(name, "cards"): cards for name, cards in held}

    def weigh(self, view: View, offer: Offer) -> float:
        return bot.weigh(view, offer)

    def fill(self, view: View, offer: Offer, luck: Random) -> Values:
        return bot.fill(offer, super().fill(view, offer, luck), luck)


def _rarer_offers(state: State, seat: int) -> Iterator[Offer]:
    yield from scores.changes(state, seat)
    yield from decks.rarer_offers(state, seat)
    yield from drafts.rarer_offers(state)
    yield from track.changes(state)
    yield from turns.changes(state)
    yield from players.offers(state, seat)
    yield from counters.additions(state)
    yield from dice.additions(state)
