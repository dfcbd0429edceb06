import re
from collections import Counter

from gamenight.engine import HOST
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS
from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import GOLD, GREEN, PRINTED_SPECIALS, draft, known
from tests.support.api import Table


def test_random_takes_ten_with_no_draft():
    view = draft("random").view(GREEN)
    assert (view.phase, view.recipe.specials, view.recipe.size) == ("match", 10, 34)


def test_nobody_may_know_a_random_deck():
    game = draft("random")
    everything = repr(
        [game.lines, *((game.view(seat), game.referee.offers(seat)) for seat in (HOST, GREEN, GOLD))]
    )
    assert not [name for name in PRINTED_SPECIALS if f"'{name}'" in everything]
    assert known(game, GREEN, GREEN) is None


def test_a_dealt_deck_is_34_and_unknown_to_its_owner_until_drawn():
    game = Battle(method="random")
    army = game.army(GREEN)
    assert Counter(dragon in SPECIALS for dragon in army.deck + army.hand) == {False: 24, True: 10}
    assert game.state.specials("green") != game.state.specials("gold")
    mine = game.view(GREEN)
    assert ([face.id for face in mine.battle.hand], mine.sides[0].specials) == (army.hand, None)
    drawn = game.state.specials("green")
    game.do(HOST, "declare_winner", winner="gold")
    game.do(HOST, "rematch")
    assert game.state.specials("green") == drawn


def test_no_screen_of_a_random_draft_names_a_special(server):
    names = [choice["label"] for choice in Table.started(server).green.offer("pick")["fields"][0]["choices"]]
    table = Table.started(server, method="random")
    pages = [table.green.get("/t/{code}"), table.host.get("/t/{code}/host"), table.public.get("/t/{code}/tv")]
    assert not re.findall(rf"\b({'|'.join(names)})\b", "".join(page.text for page in pages))
