"""Conquest, and both endings."""

from gamenight.engine import Kind
from tests.games.descent.maps import Mapped, thing
from tests.games.descent.tables import BO, LORD, DescentGame


def test_the_quest_sets_the_starting_conquest():
    game = DescentGame(begin=False)
    game.do(LORD, "describe_quest", name="Into the Dark", objective="Slay the giant", conquest=8)
    assert (game.standing.conquest, game.view().quest.stand_in) == (8, False)


def test_a_track_offer_completes_the_stand_in_objective():
    game = DescentGame()
    assert (game.view().quest.stand_in, game.offer(BO, "complete_objective").kind) == (True, Kind.TRACK)
    game.do(BO, "complete_objective")
    assert game.referee.outcome == "heroes"


def test_the_overlord_wins_at_once_at_0_conquest():
    assert [DescentGame().adjust(conquest=by).referee.outcome for by in (-4, -5, -9)] == [
        None,
        "overlord",
        "overlord",
    ]


def test_killing_the_final_foe_wins():
    game = Mapped("1.", things=[thing("monster", 1, 0, card="beastman", foe="Old Tusk")]).hit(9, "m1", BO)
    assert (game.referee.outcome, game.view().ending) == ("heroes", "Old Tusk has fallen")
