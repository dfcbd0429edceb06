"""The decks of skills and treasures, where the app deals them."""

from collections import Counter

import pytest

from gamenight.engine.game import Impossible
from gamenight.testing.rules import Played
from tests.games.descent.situations import in_town
from tests.games.descent.tables import BO, CY, GAME, DescentGame

PACK = GAME.built_in_pack()


def test_the_box_has_36_skills_56_treasures_and_4_relics_all_from_the_community():
    sizes = {deck: len(cards) for deck, cards in PACK.hero_decks.items()}
    assert sizes == {"fighting": 12, "subterfuge": 12, "wizardry": 12, "copper": 22, "silver": 18, "gold": 16}
    caches = Counter(
        card.grade for card in PACK.treasures.values() for _ in range(card.copies * card.is_cache)
    )
    assert caches == {"copper": 4, "silver": 3, "gold": 2}
    doubled = {id for id, card in PACK.treasures.items() if card.copies == 2}
    assert doubled == {"crystal-shield", "crystal-of-tival", "copper-cache-coins"}
    assert list(PACK.relics) == ["blade-of-light", "rune-plate", "soulbiter", "touch-of-death"]
    assert {card.origin for card in (*PACK.skills.values(), *PACK.treasures.values())} == {"community"}


def test_by_default_the_real_cards_are_used():
    game = Played(GAME, 3)
    assert ({skill.name for skill in game.view().heroes[0].skills}, game.state.decks) == ({""}, {})


def on_top(game, deck, *ids):
    cards = game.state.decks[deck]
    for id in reversed(ids):
        cards.insert(0, cards.pop(cards.index(id)))
    return game.rearranged()


def lyssa(*fighting):
    game = on_top(Played(GAME, 3, heroes="chosen", cards="app"), "fighting", *fighting)
    game.do(BO, "choose_hero", hero="lyssa")
    return game


def test_a_hero_is_dealt_the_skills_that_the_sheet_lists():
    hero = lyssa("tough", "parry").view().heroes[0]
    assert [skill.deck for skill in hero.skills] == ["fighting", "fighting", "subterfuge"]
    assert (hero.skill_cards[0].name, hero.skill_cards[0].text, hero.wounds) == (
        "Tough",
        "+4 maximum wounds",
        12,
    )


def test_one_skill_is_swapped_for_a_draw_made_before_the_old_one_goes_back():
    game = lyssa("tough", "parry", "knight")
    assert game.do(BO, "swap_skill", skill="0").revealed
    hero = game.view().heroes[0]
    assert ([skill.name for skill in hero.skills[:2]], hero.wounds) == (["Knight", "Parry"], 8)
    assert (len(game.state.decks["fighting"]), "tough" in game.state.decks["fighting"]) == (10, True)
    assert not game.can(BO, "swap_skill")


def test_a_bought_skill_is_drawn_at_once_and_cannot_be_swapped():
    game = in_town(cards="app")
    game.do(BO, "go_shopping")
    top = PACK.skills[game.state.decks["wizardry"][0]].name
    game.do(BO, "learn_skill", "h1-wizardry")
    assert (game.hero.skills[-1].name, game.hero.coins, game.can(BO, "swap_skill")) == (top, 1300, False)


def looted(*ids, grade="copper", gear=(), treasures=1):
    game = on_top(DescentGame(cards="app", gear=gear), grade, *ids).declare("run")
    game.open_chest(grade=grade, treasures=treasures, conquest=2).do(BO, "take_loot")
    return game


def names(game, hero=0):
    return [held.label for held in game.view().heroes[hero].gear]


def test_every_hero_draws_from_a_chest_and_caches_chain():
    game = looted("copper-cache-coins", "copper-cache-healing", "bane", "plate-mail")
    assert (names(game), names(game, 1)) == (["Healing Potion", "Bane"], ["Plate Mail"])
    assert (game.hero.coins, game.hero.treasures_due, game.can(BO, "enter_treasure")) == (350, (), False)
    assert [notice.text for notice in game.view().heroes[1].news] == [
        "The copper chest held 1 copper treasure for each hero, and 2 conquest for the party.",
        "You found Plate Mail: +3 armor · Speed 3 at most · No runes.",
    ]


def test_an_empty_deck_gives_nothing_more_and_sells_nothing():
    game = DescentGame(cards="app", players=5).adjust(coins=2000).declare("run")
    game.open_chest(grade="gold", treasures=4).do(BO, "take_loot")
    assert (game.state.decks["gold"], bool(game.said("The gold deck has no card left"))) == ([], True)
    game.do(BO, "travel")
    game.do(BO, "go_shopping")
    assert game.offer(BO, "buy_treasure").blocked.code == "deck_empty"


def test_a_bought_treasure_is_drawn_and_a_sold_one_is_out_of_the_game():
    game = on_top(looted("bane", "pacify").adjust(coins=200), "copper", "great-bow")
    game.do(BO, "travel")
    game.do(BO, "go_shopping")
    game.do(BO, "sell")
    game.do(BO, "buy_treasure")
    assert (names(game), game.hero.coins, "bane" in game.state.decks["copper"]) == (["Great Bow"], 375, False)


def test_a_find_is_equipped_in_one_tap_even_outside_the_turn():
    game = on_top(DescentGame(cards="app"), "copper", "bane", "great-bow").equip(
        "sword", "iron-shield", hero="h2"
    )
    game.declare(hero="h2").do(CY, "end_turn")
    game.declare("run").open_chest(treasures=1).do(BO, "take_loot")
    assert game.offer(CY, "equip_instead").label == "Equip Great Bow instead of Sword and Iron Shield"
    game.do(CY, "equip_instead")
    assert [held.equipped for held in game.view().heroes[1].gear] == [False, False, True]
    assert not any(game.can(CY, verb) for verb in ("equip", "equip_instead", "swap_item", "stow"))
    assert (
        game.view().heroes[1].news[-1].text.startswith("You found Great Bow: Ranged, with blue and yellow · ")
    )


def test_a_find_with_no_room_waits_until_the_next_turn_which_asks_before_it_is_left_behind():
    game = on_top(DescentGame(cards="app", gear=["axe"]), "copper", "bane", "pacify")
    game.equip("sword", "sword", "dagger", equipped=False).declare("run").open_chest(treasures=1).do(
        BO, "take_loot"
    )
    assert [held.label for held in game.hero.gear if held.has_no_room] == ["Bane"]
    assert "you will leave Bane behind" in game.next_round().offer(BO, "declare").confirm
    game.do(BO, "drop", f"h1-{game.hero.gear[1].id}")
    assert (game.offer(BO, "declare").confirm, "Bane" in names(game.declare())) == (None, True)


def test_the_invariants_notice_a_card_that_is_lost():
    game = DescentGame(cards="app")
    game.state.decks["gold"].pop()
    with pytest.raises(Impossible, match="every skill and treasure"):
        game.referee.check()
