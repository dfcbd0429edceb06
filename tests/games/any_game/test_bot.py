from random import Random

import pytest

from gamenight.boxes.kits.saved import SavedKit
from gamenight.engine import HOST, Kind, Player
from gamenight.engine.referee import Referee
from gamenight.games import GAMES
from gamenight.tables.simulation import simulate
from gamenight.testing.bots import play_out
from tests.support.kits import ANY, EVERY_PART, kit_of, only, played

KITS = ("score-pad", "playing-cards", "hidden-roles", "draft")


@pytest.mark.parametrize("kit", KITS)
def test_bots_finish_each_built_in_kit_in_marked_words(kit):
    assert play_out(GAMES[ANY], games=4, kit=kit).total() == 4


@pytest.mark.parametrize("kit", KITS)
def test_each_built_in_kit_starts_and_ends_with_any_number_of_seats(kit):
    game = GAMES[ANY]
    for count in range(1, 13):
        names = {seat: f"P{seat}" for seat in range(count + 1)}
        options = game.read_options({"kit": kit})
        referee, _lines = Referee.start(game, options, [*map(Player, range(1, count + 1))], names, "0" * 32)
        assert bool(referee.state.drafting) == (kit == "draft")
        referee.perform(HOST, "declare_result", {} if kit == "score-pad" else {"winners": ["1"]})
        assert len(game.result_of(referee.state).seats) == count


@pytest.mark.parametrize(
    "parts",
    [
        EVERY_PART,
        {},
        only("draft", "choices", draft=[{}]),
        only("decks", "cards", "turns", draft=[{"method": "pool"}]),
    ],
)
def test_bots_finish_a_hosts_own_kit(parts):
    tally = simulate(GAMES[ANY], {"kit": "drawn:Mine"}, 3, 1, quest=SavedKit(kit_of(parts)).text)
    assert (tally.failures, tally.outcomes.total()) == ([], 3)


def test_any_offer_keeps_every_card_and_leaves_a_way_on():
    game, luck = played(EVERY_PART, 4), Random(1)
    weights = {Kind.FLOW: 3, Kind.TRACK: 1, Kind.CORRECT: 1, "declare_result": 0, "sit_in": 4}
    for _move in range(400):
        game.take_any(luck, weights)
    assert game.state.numbers_ever > 20
