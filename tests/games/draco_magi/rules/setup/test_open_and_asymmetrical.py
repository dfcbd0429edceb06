import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.games.draco_magi.game import DracoMagi
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS
from gamenight.testing.rules import Played
from tests.games.draco_magi.battles import Battle, deal_from
from tests.games.draco_magi.drafts import ALL, GOLD, GREEN, draft, known, play_out


def test_gold_opens_an_open_draft():
    game = draft("open")
    with pytest.raises(Illegal, match=r"turn of Bo \(Gold\)"):
        game.do(GREEN, "pick", dragon="hydra")
    assert game.can(GOLD, "pick")


def test_open_picks_alternate_to_ten_each_and_are_shown():
    game = draft("open")
    game.do(GOLD, "pick", dragon="hydra")
    assert known(game, None, GOLD) == known(game, GREEN, GOLD) == ["hydra"]
    assert play_out(game) == [GREEN, GOLD] * 9 + [GREEN]
    assert [len(known(game, None, owner)) for owner in (GREEN, GOLD)] == [10, 10]


def test_both_may_take_the_same_dragon_in_an_open_draft():
    game = draft("open")
    game.do(GOLD, "pick", dragon="hydra")
    game.do(GREEN, "pick", dragon="hydra")
    assert known(game, None, GREEN) == known(game, None, GOLD) == ["hydra"]


def test_asymmetrical_is_the_default_and_green_opens_face_up():
    game = Played(DracoMagi(), roles={GREEN: "green"})
    assert (game.view().method, game.can(GREEN, "pick"), game.can(GOLD, "pick")) == (
        "asymmetrical",
        True,
        False,
    )
    game.do(GREEN, "pick", dragon="deep-sea")
    assert known(game, None, GREEN) == ["deep-sea"]
    assert game.lines[-1].text == "Ann (Green) picks Deep Sea"


def test_an_asymmetrical_pick_boxes_the_rivals_copy():
    game = draft()
    game.do(GREEN, "pick", dragon="blood")
    assert set(ALL) - set(game.choices(GOLD, "pick")) == {"blood"}
    with pytest.raises(Malformed):
        game.do(GOLD, "pick", dragon="blood")


def test_asymmetrical_alternates_to_ten_each_with_no_overlap():
    game = draft()
    assert play_out(game) == [GREEN, GOLD] * 10
    assert len({*known(game, None, GREEN), *known(game, None, GOLD)}) == 20


def test_the_grid_never_moves():
    game = draft()
    game.do(GREEN, "star", dragon="white")
    game.do(GREEN, "pick", dragon="moon")
    assert [card.id for card in game.view(GREEN).cards] == sorted(ALL)


def test_a_shortlist_is_private_and_can_be_starred_while_waiting():
    game = draft()
    assert game.do(GOLD, "star", dragon="sun").lines == []
    starred = [
        [card.id for card in game.view(viewer).cards if card.starred] for viewer in (GOLD, GREEN, None)
    ]
    assert starred == [["sun"], [], []]
    game.do(GOLD, "unstar", dragon="sun")
    assert not game.can(GOLD, "unstar")


def drafted(**options):
    """Each has picked the first ten Specials, which include Blood and Citrine."""
    game = Battle(method="open", **options)
    for dragon in SPECIALS[:10]:
        for seat in (GOLD, GREEN):
            game.do(seat, "pick", dragon=dragon.value)
    return game.lay("red", "blue", "green")


@pytest.mark.parametrize("pile", ["deck", "hand", "discards", "unseen"])
def test_a_pick_that_the_host_replaces_during_a_match_is_exchanged_where_it_lies(pile):
    game = drafted()
    army = game.army(GREEN)
    (army.deck if "blood" in army.deck else army.hand).remove("blood")
    getattr(army, pile).append("blood")
    game.rearranged().do(HOST, "replace_pick", "green", old="blood", new="white")
    assert "white" in getattr(game.army(GREEN), pile)


@pytest.mark.parametrize("decks", ["app", "table"])
def test_a_pick_is_replaced_only_once_it_has_left_the_battlefield(decks):
    game = drafted(decks=decks)
    if decks == "app":
        vars(game.army(GREEN)).update(deal_from(vars(game.army(GREEN)), ["citrine"]))
    game.rearranged().place(GREEN, "citrine", 1)
    with pytest.raises(Malformed, match="Take out"):
        game.do(HOST, "replace_pick", "green", old="citrine", new="white")
    game.do(HOST, "defeat", game.piece("citrine", GREEN).id)
    game.do(HOST, "replace_pick", "green", old="citrine", new="white")
    assert game.board.armies[0].discards == ("white",)
