"""Whole campaigns. tests/benchmarks/campaigns.py plays enough of them to measure."""

from random import Random

import pytest

from gamenight.engine import Kind
from gamenight.engine.refusals import Refusal
from gamenight.testing.bots import play_out
from tests.benchmarks.campaigns import play
from tests.games.darkest_dungeon.expedition import (
    GAME,
    Expedition,
)


def test_the_sensible_bot_wins_and_loses():
    assert set(play_out(GAME, games=2, seed=5)) == {"won", "lost"}


@pytest.mark.parametrize(
    "options", [{"deck": "table", "dice": "table"}, {"cards": "table", "dark_stress": True}]
)
def test_it_finishes_with_the_other_options(options):
    assert play_out(GAME, games=1, seed=1, **options).total() == 1


def test_random_flow_play_soon_loses():
    campaigns = [play(seed, sensible=False) for seed in range(6)]
    assert {each.outcome for each in campaigns} == {"lost"}
    assert max(each.commands for each in campaigns) <= 2500


@pytest.mark.parametrize("options", [{"dice": "app"}, {"deck": "table"}])
def test_any_offer_with_any_values_keeps_the_invariants(options):
    game, luck = Expedition(2, pack=GAME.built_in_pack(), cards="all", **options), Random(1)
    weights = {Kind.FLOW: 8, Kind.TRACK: 0.15, Kind.CORRECT: 0.1, "correct_entry": 0, "give_up": 0}
    landed = 0
    while game.referee.outcome is None and landed < 400:
        try:
            game.take_any(luck, weights)
            landed += 1
        except Refusal as refusal:
            if refusal.code != "bad_value":
                raise
    assert landed > 100
