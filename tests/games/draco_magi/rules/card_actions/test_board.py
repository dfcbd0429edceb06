from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN


def test_copies_of_one_dragon_are_told_apart_by_where_they_lie():
    game = Battle(["moon"]).put(GREEN, 1, "gold", "red", "gold").place(GREEN, "moon", 2)
    assert [offer.label for offer in game.referee.offers(GOLD) if offer.verb == "defeat"] == [
        "Green's Gold (battlefield 1, place 3) is defeated",
        "Green's Red is defeated",
        "Green's Gold (battlefield 1, place 1) is defeated",
        "Green's Moon is defeated",
    ]
    assert list(game.moves(GREEN)) == [
        "Bring Gold from place 3 at battlefield 1",
        "Bring Red from battlefield 1",
        "Bring Gold from place 1 at battlefield 1",
    ]
