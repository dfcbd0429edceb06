from gamenight.resources import STATIC
from gamenight.tables.seats.suggestions import suggest
from tests.games.darkest_dungeon.expedition import GAME, PACK, A, Expedition, exploring, fighting
from tests.games.darkest_dungeon.views.test_presenter import phone


def test_the_opening_lines_and_the_hints_are_short_and_each_hint_has_its_place():
    templates = "".join(
        path.read_text("utf-8") for path in (STATIC.parent / "templates/darkest_dungeon").iterdir()
    )
    assert max(map(len, GAME.presenter.primer(None))) < 80
    assert max(map(len, GAME.presenter.hints.values())) < 130
    places = [(f'data-hint="{name}"', f', "{name}" if ') for name in GAME.presenter.hints]
    assert [either for either in places if not any(place in templates for place in either)] == []


def test_deaths_door_is_hinted_at_a_third_of_a_characters_hp():
    tiles = phone(exploring().adjust(A, hp=-14)).arena.party.tiles
    assert [tile.figure.is_near_death for tile in tiles] == [True, False, False, False]


def test_suggest_names_a_purchase_a_flip_and_an_ability_with_its_target():
    assert suggest(Expedition(pack=PACK).referee, 1).label.startswith("Buy ")
    assert suggest(exploring().referee, 1).label == "Flip"
    label = suggest(fighting().referee, 1).label
    assert (label[:5], label[-3:]) == ("Slash", ": M")


def test_suggest_makes_up_no_real_card_or_roll():
    game = Expedition(deck="table")
    game.do(1, "enter")
    assert suggest(game.referee, 1) is None
    assert suggest(fighting().use(1).referee, 1) is None
