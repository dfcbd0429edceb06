import re
from pathlib import Path

import pytest

from gamenight.engine import HOST
from gamenight.tables.seats.suggestions import suggest
from tests.games.draco_magi.battles import GAME, Battle
from tests.games.draco_magi.drafts import ALL, GOLD, GREEN, draft


def enter(game, **melees):
    for dragon, melee in melees.items():
        game.do(HOST, "enter_dragon", dragon, breath=0, shield=0, melee=melee, text="")
    return game


@pytest.mark.parametrize("role", ["green", "gold", None])
def test_each_role_opens_with_three_short_lines(role):
    assert [0 < len(line) < 80 for line in GAME.presenter.primer(role)] == [True] * 3


def test_every_hint_is_short_and_has_a_thing_to_explain():
    templates = (Path(__file__).parents[4] / "templates" / "draco_magi").glob("*.html")
    marked = {
        name for file in templates for name in re.findall('data-hint="([a-z-]+)"', file.read_text("utf-8"))
    }
    assert marked == set(GAME.presenter.hints)
    assert max(map(len, GAME.presenter.hints.values())) < 130


def test_the_free_dragon_with_the_highest_numbers_is_suggested():
    game = enter(draft(), sun=2, hydra=5, moon=3, lava=0)
    assert suggest(game.referee, GREEN).label == "Pick: Hydra"
    game.do(GREEN, "pick", dragon="hydra")
    assert suggest(game.referee, GOLD).label == "Pick: Moon"


def test_without_numbers_every_suggestion_in_a_draft_is_a_pick_that_can_be_made():
    game = draft()
    for seat in [GREEN, GOLD] * 10:
        suggestion = suggest(game.referee, seat)
        assert suggestion.label.startswith("Pick: ")
        game.send(seat, suggestion.offer, **suggestion.values)


@pytest.mark.parametrize(("options", "count"), [({"method": "closed"}, 10), ({"secret_picks": True}, 20)])
def test_a_secret_choice_starts_with_the_highest_numbers(options, count):
    dragons = suggest(enter(draft(**options), sun=2, hydra=5).referee, GREEN).values["dragons"]
    assert (dragons[:2], len(set(dragons) & set(ALL))) == (["hydra", "sun"], count)


def test_the_strongest_dragon_of_the_hand_is_suggested():
    game = enter(Battle(green=["sun", "hydra"]), sun=2, hydra=5, moon=9)
    assert suggest(game.referee, GREEN).values == {"dragon": "hydra"}


def test_no_result_of_the_real_table_is_suggested():
    shot = Battle(green=["black"]).put(GOLD, 1, "sun").place(GREEN, "black", 1)
    answer = Battle(green=["black"]).put(GOLD, 1, "platinum").place(GREEN, "black", 1).shot("Miss")
    melee = Battle().put(GOLD, 1, "sun").to_melee()
    for game in (shot, answer, melee, draft("random"), draft("random", match="battlefields")):
        assert game.referee.awaited
        assert [suggest(game.referee, seat) for seat in (GREEN, GOLD)] == [None, None]
