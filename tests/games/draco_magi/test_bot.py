import pytest

from gamenight.games.draco_magi.game import DracoMagi
from gamenight.tables.simulation import simulate
from gamenight.testing.bots import play_out
from tests.games.draco_magi.battles import GAME
from tests.games.draco_magi.drafts import METHODS


@pytest.mark.parametrize(
    "options", [*({"method": method} for method in METHODS), {"secret_picks": True}], ids=str
)
def test_bots_finish_200_drafts_with_both_endings(options):
    tally = simulate(DracoMagi(), options, games=200, seed=1)
    assert tally.failures == []
    assert (tally.outcomes.total(), set(tally.outcomes)) == (200, {"green", "gold"})


@pytest.mark.parametrize("decks", ["app", "table"])
@pytest.mark.parametrize("method", ["asymmetrical", "open", "closed", "random", "complete"])
def test_bots_finish_matches_with_every_dragon_accounted_for_and_every_word_a_message(method, decks):
    assert play_out(GAME, games=3, match="battlefields", method=method, decks=decks).total() == 3
