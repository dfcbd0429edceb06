import json
from typing import Any

import pytest

from dice_race.game import DiceRace
from dice_race.state import RaceStep
from gamenight.engine import HOST, Command, DiceRolled, Offer
from gamenight.engine.chance import Chance, new_seed
from gamenight.engine.game import Impossible
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal
from gamenight.engine.snapshots import Snapshot
from gamenight.testing.rules import Played


@pytest.fixture
def real():
    game = Played(DiceRace(), real=True)
    game.do(HOST, "next_round")
    return game


def awaited(game):
    return [(prompt.seats, prompt.task) for prompt in game.referee.prompts]


def test_a_fork_prompts_every_lane_at_once_and_rejoins_after_the_last(real):
    assert awaited(real) == [((1,), "roll"), ((2,), "roll")]
    real.do(2, "enter_roll", die1="3")
    assert awaited(real) == [((1,), "roll")]
    real.do(1, "enter_roll", die1="5")
    assert awaited(real) == [((HOST,), "start the round")]
    assert real.view().steps == {1: 5, 2: 3}


def test_a_step_nests_inside_its_own_lane(real):
    real.do(1, "enter_roll", die1="6")
    real.do(2, "enter_roll", die1="1")
    assert awaited(real) == [((1,), "draw from the charms")]
    real.do(1, "enter_card", card="Bell")
    assert (real.view(1).my_charms, real.view(2).my_charms) == (["Bell"], [])
    assert awaited(real) == [((HOST,), "start the round")]


def test_a_tap_for_a_closed_prompt_never_lands_on_the_next(real):
    stale = real.offer(1, "enter_roll").key
    real.send(1, stale, die1="1")
    real.do(2, "enter_roll", die1="1")
    real.do(HOST, "next_round")
    with pytest.raises(Illegal, match="not on offer"):
        real.send(1, stale, die1="1")


def test_one_seats_prompts_do_not_show_in_anothers_keys():
    keys = []
    for face in "16":
        game = Played(DiceRace(), real=True)
        game.do(HOST, "next_round")
        game.do(1, "enter_roll", die1=face)
        if face == "6":
            game.do(1, "enter_card", card="Bell")
        game.do(2, "enter_roll", die1="6")
        keys.append(game.offer(2, "enter_card").key)
    assert keys[0] == keys[1]


def test_the_apps_roll_is_a_reveal_and_an_entered_one_is_not(real):
    assert not real.do(1, "enter_roll", die1="2").revealed
    rolled = real.do(2, "roll")
    assert rolled.revealed
    assert rolled.lines[0].event == DiceRolled(faces=(str(real.view().steps[2]),))


def test_a_blocked_move_is_refused_with_its_reason(real):
    with pytest.raises(Illegal, match="start line"):
        real.do(1, "stumble", steps=1)


def test_a_broken_invariant_stops_the_command(real):
    real.state.runners[2].steps = -1
    with pytest.raises(Impossible, match="behind the start line"):
        real.do(1, "enter_roll", die1="1")


def test_going_back_never_rerolls():
    game = Played(DiceRace(), seats=4)
    before = game.referee
    first = game.do(HOST, "next_round").lines
    game.referee = before
    assert game.do(HOST, "next_round").lines == first


def test_one_stream_never_shifts_another():
    quiet, busy = Chance(seed=new_seed(1)), Chance(seed=new_seed(1))
    busy.next("private deck")
    assert quiet.next("die").random() == busy.next("die").random()
    assert len({quiet.next("die").random() for _ in range(50)}) == 50


def test_a_secret_seed_has_128_bits():
    assert len(bytes.fromhex(new_seed())) == 16
    assert new_seed() != new_seed()


def test_an_older_save_is_upgraded_on_read_and_a_newer_one_refused(real):
    class Format2(DiceRace):
        format = 2

        def upgrade(self, saved, format):
            saved["state"]["charms"] = saved["state"].pop("trinkets")
            return saved

    old = json.loads(real.referee.snapshot().json)
    old["state"]["trinkets"] = old["state"].pop("charms")
    upgraded = Referee.load(Format2(), Snapshot(1, json.dumps(old).encode()), real.names)
    assert upgraded.state == real.state
    with pytest.raises(Illegal, match="newer Game Night"):
        Referee.load(DiceRace(), upgraded.snapshot(), real.names)


def test_two_steps_cannot_share_a_name():
    with pytest.raises(TypeError, match=r"dice-race\.EndRound"):

        class EndRound(RaceStep):
            pass


def test_a_command_that_is_given_a_part_of_the_state_changes_the_copy_and_not_the_original(monkeypatch):
    class Sprint(Command):
        verb = "sprint"
        runner: Any

        def apply(self, state, play):
            self.runner.steps += 3

    def offers(self, state, seat, names):
        return [Offer(Sprint, "Sprint", given={"runner": state.runners[1]})]

    monkeypatch.setattr(DiceRace, "offer_groups", offers)
    original = Played(DiceRace()).referee
    copy = Referee.load(original.game, original.snapshot(), original.names)
    copy.perform(1, "sprint", {}, original=original)
    assert (original.state.runners[1].steps, copy.state.runners[1].steps) == (0, 3)
