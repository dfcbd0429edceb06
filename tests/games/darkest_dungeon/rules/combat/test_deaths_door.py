import pytest

from tests.games.darkest_dungeon.expedition import (
    A,
    B,
    C,
    exploring,
)
from tests.support.api import Table
from tests.support.server import ROOT


@pytest.mark.parametrize(("result", "lives"), [(4, False), (5, True), (10, True)])
def test_5_or_more_lives_on_1_hp_and_gives_each_ally_1_stress(result, lives):
    game = exploring().adjust(B, hp=-99).roll(result)
    expected = ([20, 1, 20, 20], [1, 0, 1, 1]) if lives else ([20] * 3, [0] * 3)
    assert (game.each("hp"), game.each("stress")) == expected


def test_deaths_door_is_rolled_every_time_and_only_for_the_last_hp():
    game = exploring().adjust(A, hp=-19)
    assert game.tasks == ["flip card 1"]
    assert game.adjust(A, hp=-1).roll(9).adjust(A, hp=-1).roll(2).each("name") == list("BCD")


def test_the_stress_of_surviving_can_afflict_one_ally_and_kill_another():
    game = exploring().adjust(B, stress=19).adjust(C, stress=9).adjust(A, hp=-20).roll(7)
    assert (game.each("name"), [bool(trait) for trait in game.each("trait")]) == (
        list("ACD"),
        [False, True, False],
    )


def test_a_trap_sends_each_victim_to_deaths_door_and_one_roll_can_spare_another_its_own():
    game = exploring("traps.gas", traps_gas={"effect": "wound", "amount": 50}).adjust(B, stress=18).flip()
    game.roll(6, 6, 1)
    assert (game.each("name"), game.said("heart attack")) == (["A", "C"], ["B dies of a heart attack"])


def test_a_campaign_saved_in_a_deaths_door_cascade_opens_and_plays_on(server):
    table = Table.imported(server, (ROOT / "tests/fixtures/darkest-dungeon-door-1.json").read_bytes())
    assert "roll for Death's Door" in str(table.public.read()["awaited"])
    table.host_as(1).do("enter_roll", die1="9")
    assert [line for line in table.public.log if "heart attack" in line]
