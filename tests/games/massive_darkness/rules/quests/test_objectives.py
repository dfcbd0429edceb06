"""A quest's objectives, and how it ends."""

import pytest

from gamenight.engine import HOST, Kind
from gamenight.engine.refusals import Malformed
from tests.games.massive_darkness.boss_quests import (
    QUESTS,
    boss,
    fight,
    quest,
)
from tests.support.quest import GAME, Quest


@pytest.mark.parametrize("id", QUESTS)
def test_a_boss_quests_objectives_are_completed_in_order_and_by_play_alone(id):
    game = quest(id)
    assert (game.can(1, "complete_objective"), game.can(1, "start_boss_fight")) == (False, False)
    game = fight(id)
    assert [o.done for o in game.view().quest.objectives][-2:] == [True, False]
    game.do(1, "kill", boss(game).id, hero="1")
    assert (game.referee.outcome, {o.done for o in game.view().quest.objectives}) == ("won", {True})


def test_a_quest_with_no_objective_gets_a_stand_in_one():
    quest = Quest(pack=GAME.built_in_pack()).view().quest
    assert (len(quest.objectives), quest.card.origin) == (1, "stand-in")


def test_typed_objectives_are_completed_by_a_track_offer_and_the_last_one_wins():
    game = Quest().next()
    game.do(2, "describe_quest", name="The Gate", objectives=" Find the key \r\n\r\nOpen it; Leave\n")
    assert [o.text for o in game.view().quest.objectives] == ["Find the key", "Open it", "Leave"]
    game.do(1, "complete_objective", "0-2")
    game.do(1, "complete_objective", "0-0")
    last = game.offer(1, "complete_objective")
    assert (last.kind, bool(last.confirm), game.referee.outcome) == (Kind.TRACK, True, None)
    game.send(1, last.key)
    assert game.referee.outcome == "won"


def test_retyping_objectives_keeps_what_is_done_and_never_wins():
    game = Quest().next()
    game.do(1, "describe_quest", name="", objectives="One\nTwo")
    game.do(1, "complete_objective", "0-1")
    game.do(1, "describe_quest", name="", objectives="Two\nThree")
    assert [o.done for o in game.view().quest.objectives] == [True, False]
    game.do(1, "describe_quest", name="", objectives="Two")
    assert (game.referee.outcome, game.can(1, "complete_objective")) == (None, True)
    with pytest.raises(Malformed, match="6 objectives at most, not 7"):
        game.do(1, "describe_quest", name="", objectives="a;b;c;d;e;f;g")


@pytest.mark.parametrize("result", ["won", "lost"])
def test_declaring_the_result_is_a_table_offer(result):
    game = Quest()
    assert game.offer(HOST, "declare_result").kind is Kind.TABLE
    game.do(HOST, "declare_result", result=result)
    assert game.referee.outcome == result
