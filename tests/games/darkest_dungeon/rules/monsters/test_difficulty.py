import json

import pytest

from gamenight.engine.referee import Referee
from gamenight.engine.snapshots import Snapshot
from gamenight.games.darkest_dungeon.rules.combat import damage
from tests.benchmarks.difficulty import clears_unharmed, first_choice
from tests.games.darkest_dungeon.expedition import GAME, exploring
from tests.support.api import Table


def facing(card, difficulty, **own):
    return exploring(card, options={"difficulty": difficulty}, **own).flip()


def bonuses(game, unit):
    return [tuple(each) for each in damage.bonuses(game.state, unit)]


@pytest.mark.parametrize(
    ("difficulty", "hp", "more"),
    [
        ("easy", [8, 12, 26], [(-1, "Easy")]),
        ("normal", [10, 14, 36], []),
        ("hard", [12, 16, 56], [(4, "Hard")]),
    ],
)
def test_it_changes_the_hp_and_damage_of_stand_ins_and_of_no_character(difficulty, hp, more):
    game = facing("bosses.the-salt-widow", difficulty)
    assert game.each("hp", "foes") == game.each("max_hp", "foes") == hp
    assert (bonuses(game, game.state.foes[0]), bonuses(game, game.state.party[0])) == (more, [])


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
@pytest.mark.parametrize("card", ["monsters.m", "bosses.z"])
def test_it_leaves_the_hosts_own_cards_alone(difficulty, card):
    game = facing(card, difficulty)
    assert (game.each("max_hp", "foes"), bonuses(game, game.state.foes[0])) == ([30], [])


def test_a_save_from_before_the_option_is_normal():
    game = facing("monsters.seep", "normal")
    saved = json.loads(game.referee.snapshot().json)
    del saved["state"]["options"]["difficulty"]
    referee = Referee.load(GAME, Snapshot(2, json.dumps(saved).encode()), game.names, game.pack)
    assert referee.view(None) == game.view()


def test_a_program_chooses_it_and_reads_it_in_the_view(server):
    table = Table.create(server, GAME.id, difficulty="hard")
    table.join("Ann")
    table.host.do("start")
    assert table.public.view["delve"]["difficulty"] == "hard"


def test_on_hard_the_first_ability_on_the_first_target_rarely_kills_the_first_boss_with_no_deaths():
    assert sum(clears_unharmed(seed, "hard", first_choice) for seed in range(1, 21)) <= 3
