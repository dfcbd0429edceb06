"""What the presenter tells the platform, and that the templates can lay out whatever it returns."""

import re
from random import Random

import pytest

from gamenight.engine import HOST, Kind
from gamenight.web.rendering.regions import Renderer
from gamenight.web.rendering.templates import game_screens
from tests.games.massive_darkness.boss_quests import QUESTS, at_the_door, fight
from tests.games.massive_darkness.views.screens import PRESENTER, offers_of, seats_of
from tests.support.quest import GAME, Quest, nightmare

TABLES = {
    "the Lair": nightmare,
    "real pieces": lambda: nightmare(real=True, skills="table", bag="table"),
    **{f"the door of {id}": lambda id=id: at_the_door(id, 2) for id in QUESTS},
    **{f"the fight of {id}": lambda id=id: fight(id, 2) for id in QUESTS},
}


def html_of(game, seat, renderer):
    screens = game_screens(GAME.id)
    screen = screens.dashboard if seat == HOST else screens.phone
    view = game.view(None if seat == HOST else seat)
    return renderer.render(screen, "game", view, offers_of(game, seat), seats_of(game)).html


@pytest.mark.parametrize("table", TABLES)
def test_whoever_is_asked_has_a_button_that_answers_and_a_note_to_read(table):
    game, luck, renderer = TABLES[table](), Random(1), Renderer()
    for _ in range(25):
        assert {prompt.topic for prompt in game.referee.prompts} <= set(PRESENTER.notes)
        for seat in game.names:
            answers = [o for o in game.referee.offers(seat) if o.kind is Kind.FLOW and not o.blocked]
            html = html_of(game, seat, renderer)
            assert not answers or any(f'data-offer="{offer.key}"' in html for offer in answers)
        if game.referee.outcome:
            break
        game.take_any(luck, {"flow": 1, "start_boss_fight": 5})


def test_every_note_that_a_prompt_links_to_is_among_the_notes(server):
    page = server.request("GET", f"/games/{GAME.id}/reference").text
    assert set(PRESENTER.notes.values()) <= set(re.findall(r'id="note-([\w-]+)"', page))


@pytest.mark.parametrize("result", ["won", "lost"])
def test_the_headline_is_empty_until_it_tells_the_outcome(result):
    game = Quest()
    assert PRESENTER.headline(game.view(), seats_of(game)) == ""
    game.do(HOST, "declare_result", result=result)
    assert PRESENTER.headline(game.view(), seats_of(game)) == f"The heroes have {result}"
