"""What the map's picture is drawn from."""

import pytest

from gamenight.games.descent.pack.portraits import hero_icon
from gamenight.games.descent.rules.components.figures import Held, Skill
from gamenight.games.descent.rules.map.grid import Edge, Stand
from gamenight.games.descent.views.look import look
from gamenight.games.descent.views.patches import Patch
from gamenight.games.descent.views.screens.drawing import DrawnTerrain, Threshold
from tests.games.descent.maps import Mapped, thing
from tests.support.server import ROOT


def test_each_built_in_hero_has_its_own_icon_and_any_other_that_of_its_best_trait():
    sheets = Mapped("1").state.pack.heroes
    sprite = (ROOT / "static/vendor/game-icons/descent.svg").read_text("utf-8")
    icons = {hero_icon(sheet) for sheet in sheets.values()}
    assert len(icons) == len(sheets) == 20
    assert all(f'id="{icon}"' in sprite for icon in icons)
    assert hero_icon(sheets["vyrah-the-falconer"].model_copy(update={"id": "mine"})) == "ranged"


def test_a_patch_is_rimmed_except_along_walls():
    corner = [(0, 0), (1, 0), (0, 1)]
    across = {Edge(0, 0, False, 2), Edge(1, 1, False), Edge(0, 2, False)}
    down = {Edge(0, 0, True, 2), Edge(2, 0, True), Edge(1, 1, True)}
    assert Patch.of(corner).strips == (Stand(0, 0, 2), Stand(0, 1))
    assert set(Patch.of(corner).rim) == across | down
    assert set(Patch.of(corner, {Edge(2, 0, True)}).rim) == across | down - {Edge(2, 0, True)}


def test_fog_lies_on_the_far_side_of_each_unexplored_door():
    doors = [thing("door", 1, 1), thing("door", 3, 1), thing("door", 1, 1, side="north")]
    doors.append(thing("door", 1, 3, side="north", width=1))
    game = Mapped("#bb#", "c1.d", "c..d", "#e##", things=doors)
    assert set(DrawnTerrain(game.view().map.terrain).thresholds) == {
        Threshold(1, 1, 90),
        Threshold(3, 1, 270),
        Threshold(2, 0, 180),
        Threshold(1.5, 2, 0),
    }


@pytest.mark.parametrize(
    ("skill", "item", "words"),
    [
        ("precision", "crossbow", "A card brings Beastman 1 into sight for an attack, at distance 4."),
        ("crack-shot", "crossbow", "A card brings Beastman 1 into sight for an attack, at distance 4."),
        ("precision", "sword", "Beastman 1 is hidden by rubble."),
        ("rapid-fire", "crossbow", "Beastman 1 is hidden by rubble."),
    ],
)
def test_a_look_says_what_a_skill_brings_into_sight(skill, item, words):
    game = Mapped(".....", "1R..B", monsters={"B": "beastman"})
    hero = game.state.hero("h1")
    hero.skills = [Skill(deck="subterfuge", card=skill)]
    hero.gear = [Held(id=90, item=f"shop.{item}", equipped=True)]
    assert look(game.state, "h1").lines[0].words == words


def test_relics_and_names_are_on_the_map():
    things = [
        thing("relic", 1, 0, card="blade-of-light"),
        thing("monster", 2, 0, card="skeleton", name="Vex"),
    ]
    shown = Mapped("1..B", things=things, monsters={"B": "skeleton"}).view().map
    assert [relic.at for relic in shown.relics] == [(1, 0)]
    tags = {piece.name: piece.tag for piece in shown.pieces if not piece.is_hero}
    assert [piece.name for piece in shown.pieces if piece.named] == ["Vex"]
    assert tags.pop("Vex") == ""
    assert all(name.endswith(tag) and tag for name, tag in tags.items())
