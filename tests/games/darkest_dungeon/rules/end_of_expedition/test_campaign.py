from gamenight.engine import HOST
from tests.games.darkest_dungeon.expedition import (
    D,
    Expedition,
    after_a_hard_dungeon,
    fighting,
    wiped,
)
from tests.support.api import Table


def test_the_fifth_boss_wins_the_game_in_the_darkest_dungeon():
    game = Expedition()
    for _ in range(4):
        game.clear().do(1, "make_camp")
        assert game.referee.outcome is None
    assert game.offer(1, "enter").label == "Enter the Darkest Dungeon"
    assert game.clear().referee.outcome == "won"


def test_the_dungeon_ends_with_the_boss_whatever_else_is_left():
    game = fighting("bosses.z", bosses_z={"ahead": "M"})
    game.adjust(game.foe(2), hp=-99)
    assert (game.view().scene, game.view().foes, game.can(1, "flip")) == ("cleared", (), False)


def test_a_wiped_party_retries_with_four_reserves_and_then_the_campaign_is_lost():
    game = wiped(Expedition())
    assert game.can(1, "give_up")
    game.do(1, "make_camp")
    assert (game.each("name"), game.each("coins"), game.view().delve.level) == (list("EFGH"), [2] * 4, 1)
    assert wiped(game).referee.outcome == "lost"


def test_three_reserves_are_too_few_after_a_wipe_but_survivors_go_on_short_handed():
    game = after_a_hard_dungeon()
    game.do(1, "make_camp")
    assert wiped(game).referee.outcome == "lost"
    game = wiped(Expedition())
    game.do(1, "make_camp")
    game.entered("bosses.z").flip().adjust(game.each("id")[0], stress=20).adjust(game.foe(1), hp=-99)
    game.do(1, "make_camp")
    assert game.each("name") == list("FGH")


def test_the_host_can_bring_back_a_wiped_party():
    game = Expedition().entered("monsters.m").flip()
    for hero in game.each("id"):
        game.adjust(hero, stress=20)
    game.do(HOST, "revive", hero="2")
    assert (game.each("name"), game.tasks) == (["B"], ["flip card 2"])


def test_the_ranks_that_the_players_chose_last_from_camp_to_camp():
    game = Expedition()
    game.do(1, "take_rank", D, rank="1")
    game.clear().do(1, "make_camp")
    assert game.each("name") == list("DBCA")


def test_nobodys_undo_reaches_back_into_camp_or_past_a_flip(server):
    table = Table.started(server, "darkest-dungeon")
    ann, bo = table.players
    bo.do("choose_abilities", 2, abilities=list("4567"))
    ann.do("enter")
    assert "undo" not in bo.commands
    bo.do("choose_dodge", 1, numbers=["7", "9"])
    assert "undo" in bo.commands
    ann.do("flip")
    assert "undo" not in bo.commands
