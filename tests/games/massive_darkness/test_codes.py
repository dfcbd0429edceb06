"""The codes by which screens and programs know a prompt or a refusal, whatever its wording."""

from gamenight.engine import HOST
from tests.games.massive_darkness.boss_quests import at_the_door
from tests.support.quest import NW, Quest, nightmare


def topics(game):
    return {prompt.topic for prompt in game.referee.prompts}


def test_each_phase_of_a_round_has_a_topic():
    game = Quest()
    assert topics(game) == {"quest_setup"}
    assert [topics(game.next()) for _ in range(4)] == [
        {"hero_phase"},
        {"enemy_phase"},
        {"level_up_phase"},
        {"darkness_phase"},
    ]


def test_each_part_of_a_round_in_the_lair_has_a_topic():
    game = nightmare()
    assert topics(game) == {"lair_actions"}
    game.pass_turns()
    assert topics(game) == {"dragon_roll"}
    game.do(HOST, "enter_claws", claws=0)
    assert topics(game) == {"destroy_stone"}


def test_a_judgement_roll_names_its_hero_and_the_dragons_roll_none():
    game = at_the_door("hades")
    game.do(1, "start_boss_fight")
    game.do(1, "use_stand_in")
    assert (topics(game), game.offer(2, "enter_claws").data) == ({"judgement_roll"}, 2)
    game = nightmare()
    game.pass_turns()
    assert game.offer(HOST, "enter_claws").data is None


def test_a_lair_action_keeps_its_own_reason_while_another_hero_acts():
    game = nightmare([NW, NW])
    game.do(1, "pick_up", target=game.choices(1, "pick_up")[0])
    assert {verb: game.offer(2, verb).blocked.code for verb in ("move", "drop", "escape")} == {
        "move": "another_hero_acts",
        "drop": "no_stone_carried",
        "escape": "wrong_rune",
    }
