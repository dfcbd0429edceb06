import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Malformed
from gamenight.games.darkest_dungeon.rules.table.choosing import MOST_LISTED
from tests.games.darkest_dungeon.expedition import (
    PACK,
    Expedition,
)


def test_with_thousands_of_cards_lists_stay_short_and_any_card_is_chosen_by_name():
    kinds = {"characters": {"hp": "9", "speed": "1"}, "items": {}, "monsters": {}, "virtues": {}}
    own = {
        f"{kind}.{kind}{n}": {"name": f"{kind} {n}", **each}
        for kind, each in kinds.items()
        for n in range(999)
    }
    game = Expedition(deck="table", cards="all", pack=PACK.corrected(own))

    def longest():
        offers = [offer for offer in game.referee.offers(HOST) if offer.verb != "correct_entry"]
        return max(
            len(game.view().reserves), *(len(field.choices) for offer in offers for field in offer.fields)
        )

    assert longest() <= MOST_LISTED
    game.do(1, "recruit", 1, card="Characters 998")
    game.do(HOST, "move_ware", "give", ware="items.items998")
    game.do(1, "enter")
    game.do(1, "flip", "monsters")
    assert longest() <= MOST_LISTED
    game.do(1, "enter_card", card="monsters 998")
    game.do(HOST, "set_trait", hero="2", card="virtues 998")
    assert longest() <= MOST_LISTED
    assert (game.each("name", "foes"), game.state.bag) == (["monsters 998"], ["items.items998"])
    assert "characters 998" in game.each("name")
    with pytest.raises(Malformed, match="is called Fowler"):
        game.do(HOST, "add_monster", card="Fowler")
