"""The log says what happened, in words that fit any name and any number."""

import re

import pytest

from gamenight.engine import HOST
from tests.support.api import Table
from tests.support.quest import Quest, W, nightmare


@pytest.mark.parametrize("quest", ["scorpion-king", "dark-ride"])
def test_a_mobs_name_is_never_the_subject_of_a_verb(quest):
    game = Quest(quest=quest, draconic=False).next()
    if quest == "scorpion-king":
        game.do(1, "open_poison_chamber")
    game.do(1, "spawn_mob", name="Imps", health=2)
    labels = []
    for _ in range(2):
        labels.append(game.offer(1, "switch_token").label)
        game.do(1, "switch_token")
    game.do(1, "edit_enemy", name="Imps", health=3, minions=1, wounds=0)
    game.do(1, "remove_enemy")
    lines = game.said("Imps") + labels
    assert (len(lines) >= 7, [line for line in lines if re.search(r"Imps \w+s\b", line)]) == (True, [])


def test_one_token_is_singular():
    game = Quest().next()
    game.do(1, "spawn_known", "monster", card="gryphon-6")
    game.next().do(1, "activate_monster")
    for answer in ("yes", 1, "no"):
        game.do(1, "answer", answer=answer)
    assert game.log[-1] == "Gryphon: Put that token on its card: it adds to the rewards."


@pytest.mark.parametrize(
    ("kind", "card"), [("monster", "azmozeus-5"), ("monster", "vindicator-5"), ("mob", "nagas-4")]
)
def test_an_ability_that_needs_a_hero_claims_nothing_when_none_is_standing(kind, card):
    game = Quest(1, draconic=False).next()
    game.do(1, "spawn_known", kind, card=card)
    game.adjust(1, health=-99)
    before = game.view().enemies
    game.do(HOST, "monster_ability")
    assert (game.log[-1].endswith("so nothing happens."), game.view().enemies) == (True, before)


def test_a_hero_who_has_moved_is_not_said_to_stay_put():
    game = nightmare()
    game.move(1, W)
    game.do(1, "end_activation")
    assert game.log[-1] == "Ann ends the turn"


def test_one_lifebringer_and_one_mark_are_singular_on_a_phone(server):
    ann = Table.started(server, "massive-darkness").players[0]
    ann.do("adjust", "1-marks", by=1)
    page = ann.get("/t/{code}").text
    assert (">Lifebringer<" in page, ">Mark = 1 die<" in page) == (True, True)
