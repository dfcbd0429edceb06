"""The opening lines, the hints and Suggest."""

import re
from pathlib import Path

from gamenight.tables.seats.suggestions import suggest
from tests.games.descent.tables import BO, GAME, LORD, DescentGame

TEMPLATES = Path(__file__).parents[4] / "templates" / "descent"


def test_each_side_has_three_short_lines_of_its_own():
    primers = [GAME.presenter.primer(role) for role in ("hero", "overlord", None)]
    lines = {line for primer in primers for line in (primer.who, primer.goal, primer.turn)}
    assert len(lines) == 9
    assert max(map(len, lines)) < 80


def test_each_hint_is_short_and_has_a_place():
    source = "".join(file.read_text("utf-8") for file in TEMPLATES.glob("*.html"))
    places = " ".join(re.findall(r'data-hint="([^"]*)"', source)).replace("{{ order }}", "guard")
    assert set(GAME.presenter.hints) <= set(re.findall(r"\w+", places))
    assert max(map(len, GAME.presenter.hints.values())) < 130


def test_suggest_names_an_action_but_makes_up_nothing_for_a_real_chest():
    game = DescentGame()
    assert suggest(game.referee, BO).offer.startswith("declare")
    game.declare().do(BO, "open_chest", "h1-0")
    assert game.can(LORD, "fill_chest")
    suggestion = suggest(game.referee, LORD)
    assert suggestion is None or not suggestion.offer.startswith("fill_chest")
