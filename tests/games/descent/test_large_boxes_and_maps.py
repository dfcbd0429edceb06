"""With thousands of cards or spaces, what is offered stays small and all of it can be reached."""

import json
from random import Random

import pytest

from gamenight.engine import translated
from gamenight.engine.refusals import Malformed
from gamenight.games.descent.rules.map import sight
from gamenight.games.descent.rules.map.grid import Ground
from gamenight.games.descent.rules.map.plan import Plan
from gamenight.games.descent.rules.quests.quest_file import SavedQuest
from gamenight.languages.catalogues import in_language
from gamenight.testing.rules import Played
from tests.games.descent.maps import quest
from tests.games.descent.tables import BO, CY, GAME, LORD, DescentGame
from tests.support.large_descent import BUILT_IN, MODELS, entries, largest_quest

LARGE = BUILT_IN.corrected(entries(1_000, *MODELS))
VERBS = {"shop": "buy", "treasures": "take_treasure", "heroes": "choose_hero", "monsters": "add_monsters"}


def listed(game, seat, verb):
    if verb == "buy":
        return [offer.given["ware"] for offer in game.referee.offers(seat) if offer.verb == verb]
    return game.choices(seat, verb)


@pytest.mark.parametrize("kind", VERBS)
def test_every_card_is_on_some_page_and_no_page_is_long(kind):
    game = Played(GAME, 3, pack=LARGE, heroes="chosen" if kind == "heroes" else "dealt")
    seat, found = LORD if kind == "monsters" else BO, []
    for page in range(1, game.offer(seat, "find", kind).fields[1].max + 1):
        game.do(seat, "find", kind, words="", page=page)
        found.append(listed(game, seat, VERBS[kind]))
    every = [id for id, card in LARGE.of_kind(kind).items() if not getattr(card, "master", False)]
    assert sorted(id for page in found for id in page) == sorted(every)
    assert max(map(len, found)) == 50


def test_a_search_turns_one_seats_shop_and_tells_nobody_else():
    game = DescentGame(pack=LARGE, begin=False)
    before = game.view(CY), game.view()
    played = game.do(BO, "find", "shop", words="p 0777", page=1)
    assert ([ware.label for ware in game.view(BO).shop], [line.to for line in played.lines]) == (
        ["Shop 0777"],
        [(BO,)],
    )
    assert (game.view(CY), game.view()) == before
    game.do(BO, "buy")
    assert [held.label for held in game.hero.gear] == ["Shop 0777"]
    with pytest.raises(Malformed, match="No name there holds “wand”"):
        game.do(BO, "find", "shop", words="wand", page=1)


def test_the_same_turn_of_the_page_twice_goes_two_pages_and_stops_at_the_ends():
    game, pages = DescentGame(pack=LARGE, begin=False), []
    game.do(BO, "find", "shop", words="p 01", page=1)
    for by in (1, 1, -1, -1):
        game.do(BO, "turn_page", "shop", by=by)
        pages.append(game.offer(BO, "find", "shop").fields[1].default)
    assert pages == [2, 2, 1, 1]
    game.do(BO, "find", "shop", words="", page=1)
    for _ in range(2):
        game.do(BO, "turn_page", "shop", by=1)
    assert game.offer(BO, "find", "shop").fields[1].default == 3


def test_an_ordinary_box_is_offered_whole():
    game = DescentGame(pack=BUILT_IN.corrected(entries(250, "shop")), begin=False)
    assert (len(listed(game, BO, "buy")), game.can(BO, "find")) == (len(BUILT_IN.shop) + 250, False)


def test_the_editor_lists_a_few_of_thousands_of_monsters_and_finds_the_rest():
    assert len(GAME.editor.choices(LARGE, "").entries) == 50
    assert [card.id for _, card in GAME.editor.choices(LARGE, "S 0999").entries] == ["own-999"]


def test_on_the_largest_map_the_nearest_places_are_listed_and_any_other_can_be_named():
    game = DescentGame(begin=False)
    game.do(LORD, "load_preparation", prepared=json.dumps(largest_quest(areas=1)))
    game.add(normals=0, masters=1)
    monster = game.state.monsters[-1].id
    assert len(game.choices(LORD, "place_monster")) == 800
    assert "1,99" not in game.choices(LORD, "place_monster")
    with pytest.raises(Malformed, match="do not let Master Beastman 1 appear there"):
        game.do(LORD, "place_monster_at", monster=monster, x=10, y=2)
    game.do(LORD, "place_monster_at", monster=monster, x=1, y=99)
    assert game.state.monster(monster).at.space == (1, 99)


@pytest.mark.parametrize("seed", range(5))
def test_what_is_taken_as_seen_without_tracing_is_seen(seed):
    luck = Random(seed)
    rows = ["".join(luck.choices(".R#b", [40, 1, 1, 1], k=12)) for _ in range(12)]
    plan = Plan(SavedQuest.model_validate(quest(*rows)))
    ground = Ground(plan.terrain(range(len(plan.file.areas))))
    figures = frozenset(luck.sample(sorted(ground.floor - ground.rubble), 4))
    seen = [(eye, space) for eye in figures for space in sight.plain_view(ground, eye, figures)]
    assert len(seen) > 20
    assert [pair for pair in seen if sight.trace(ground, *pair, figures)] == []


def test_a_search_finds_a_built_in_card_by_its_name_in_the_searchers_language():
    game = DescentGame(pack=LARGE, begin=False)
    with in_language("de"):
        game.do(BO, "find", "shop", words=translated(LARGE.shop["crossbow"].name), page=1)
    assert [ware.label for ware in game.view(BO).shop] == ["Crossbow"]
