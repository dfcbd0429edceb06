"""The game as Game Night sees it. `pyproject.toml` names this class."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from dice_race import bot, invariants
from dice_race.options import RaceOptions, settings
from dice_race.pack.entries import RacePack
from dice_race.rules.charms import spending
from dice_race.rules.running import mishaps, rounds
from dice_race.state import Race
from dice_race.views.presenter import RacePresenter
from dice_race.views.view import RaceView, view
from gamenight.engine import (
    Demo,
    Game,
    HasPack,
    HasResults,
    Names,
    Offer,
    Play,
    Player,
    Result,
    SeatResult,
    Setting,
    _,
)


class DiceRace(Game[Race, RaceOptions, RaceView], HasPack[Race], HasResults[Race]):
    id = "dice-race"
    title = _("Dice Race")
    blurb = _("Roll, run and find charms.")
    min_seats, max_seats = 1, 99
    state_type, options_type = Race, RaceOptions
    presenter = RacePresenter()
    files = Path(__file__).parent
    accent = "#8fd3ff"
    pack_type = RacePack
    pack_file = files / "pack" / "pack.toml"
    demo = Demo(welcome=(_("Start a round, and the app rolls for you and for a bot."),))

    def settings(self, options: RaceOptions) -> Iterator[Setting]:
        return settings()

    def setup(self, options: RaceOptions, players: Sequence[Player], play: Play) -> Race:
        return rounds.setup(options, players, play)

    def offers(self, state: Race, seat: int, names: Names) -> Iterator[Offer]:
        if state.winner is None and (runner := state.runners.get(seat)):
            yield from mishaps.offers(runner)
            yield from spending.offers(runner)

    def view(self, state: Race, seat: int | None) -> RaceView:
        return view(state, seat)

    def outcome(self, state: Race) -> str | None:
        return None if state.winner is None else f"seat {state.winner}"

    def result_of(self, state: Race) -> Result | None:
        if state.winner is None:
            return None
        runners = state.runners.items()
        seats = tuple(SeatResult(seat, seat == state.winner, score=runner.steps) for seat, runner in runners)
        return Result(_("The race is run"), seats)

    def check(self, state: Race, seats: Sequence[int]) -> None:
        invariants.check(state, seats)

    def weigh(self, view: RaceView, offer: Offer) -> float:
        return bot.weigh(offer)
