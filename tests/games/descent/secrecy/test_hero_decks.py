"""The order of the skill and treasure decks changes no byte for anybody."""

from gamenight.testing.secrecy import received
from tests.support.descent_photos import pictured

DRAWN = ["copper-cache-coins", "bane", "plate-mail"]


def stacked(order):
    """The cards that the story draws lie on top, and all others in this order."""

    def change(state):
        for deck, cards in state["decks"].items():
            cards.sort(reverse=order == "backwards")
            for id in reversed(DRAWN if deck == "copper" else []):
                cards.insert(0, cards.pop(cards.index(id)))

    return change


def a_chest(table):
    lord, bo, _ = table.players
    for player in table.players:
        player.do("ready")
    yield bo.attempt("declare", action="run")
    bo.do("open_chest")
    lord.do("fill_chest", grade="copper", coins=0, treasures=1, conquest=0, curses=0)
    yield bo.attempt("take_loot")


def test_changing_the_order_of_the_decks_changes_nothing_that_anyone_receives(arrange, photos):
    one, other = (arrange(change=stacked(order), cards="app") for order in ("forwards", "backwards"))
    seen = received(one, one.players[:2], a_chest(one))
    assert seen == received(other, other.players[:2], a_chest(other))
    assert any("Plate Mail" in text for text in seen)
    assert not any("Great Bow" in text for text in seen if "correct_entry" not in text)
    treasures = {key.id for key in pictured(photos, seen) if key.kind == "treasures"}
    # Relics lie in no deck. The caches share a name, and so a picture.
    treasures -= {"blade-of-light", "rune-plate", "soulbiter", "touch-of-death"}
    assert {id for id in treasures if "cache" not in id} == ({"bane", "plate-mail"} if photos else set())
