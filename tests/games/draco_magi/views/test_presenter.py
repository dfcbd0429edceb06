from gamenight.engine import HOST, Offers, SeatReport
from tests.games.draco_magi.battles import GAME, THREE, Battle
from tests.games.draco_magi.drafts import GOLD, GREEN

SEATS = (SeatReport(GREEN, "Ann", "green", "phone"), SeatReport(GOLD, "Bo", "gold", "phone"))


def phone(game, seat):
    return GAME.presenter.phone(game.view(seat), Offers.of(game.referee.offers(seat)), SEATS).battle


def test_a_player_has_their_own_side_near_and_the_tv_has_golds():
    game = Battle()
    assert [phone(game, seat).board.near.name for seat in (GREEN, GOLD)] == ["Ann", "Bo"]
    assert GAME.presenter.tv(game.view(), SEATS).board.near.name == "Bo"


def test_only_shadow_opens_the_far_side_and_a_full_side_has_no_button():
    with_shadow = phone(Battle(["shadow"]).put(GREEN, 1, *THREE), GREEN).board.columns
    assert [column.near.places_own for column in with_shadow] == [False, True, True]
    assert [(column.far.place.about, column.far.places_own) for column in with_shadow] == [
        ("1-gold", False),
        ("2-gold", False),
        ("3-gold", False),
    ]
    assert not any(column.far.place for column in phone(Battle(["red"]), GREEN).board.columns)


def test_the_melees_primary_result_is_the_one_that_the_count_gives():
    game = Battle().put(GREEN, 1, "gold", "red").put(GOLD, 1, "gold").to_melee()

    def results():
        return {each.offer.label: each.is_primary for each in phone(game, GOLD).controls.melee.results}

    assert results() == {"Green wins": True, "Tie": False, "Gold wins": False}
    game.do(GOLD, "defeat", game.piece("red", GREEN).id)
    assert results() == {"Green wins": False, "Tie": True, "Gold wins": False}


def test_the_dashboard_lists_a_real_hand_for_a_placement_granted_during_the_melee():
    game = Battle(decks="table")
    for seat, kept in ((GREEN, 1), (GOLD, 0)):
        army = game.army(seat)
        army.unseen, army.hand = army.hand[kept:], army.hand[:kept]
    game.rearranged().place(GREEN, "gold", 1).do(GREEN, "draw_dragon")
    game.do(HOST, "extra_placement", "green")
    assert game.board.turn is None
    for_green = Offers.of(game.referee.offers(GREEN), acting_for=GREEN)
    hand = GAME.presenter.dashboard(game.view(), for_green, SEATS).battle.controls.hand
    assert (hand.is_real, len(hand.faces)) == (True, 32)
