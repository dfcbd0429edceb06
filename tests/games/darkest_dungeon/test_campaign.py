"""Rules 1 to 22 and 64 to 68: preparing, building the deck, and what lies between dungeons."""

from collections import Counter

import pytest

from gamenight.engine import HOST, Play
from gamenight.engine.chance import Chance
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.games.darkest_dungeon import deck
from gamenight.web.rendering.templates import environment
from tests.support.api import Table
from tests.support.expedition import GAME, A, B, C, D, Expedition, fighting, pack_with

WARES = {
    "items_salve": {"price": 1},
    "equipment_cap": {"price": 1},
    "equipment_boots": {"price": 1},
    "equipment_cloak": {"price": 5},
}


def decks(level, count):
    game = Expedition(pack=GAME.built_in_pack())
    game.state.level = level
    return [deck.build(game.state, Play(HOST, {}, Chance(seed=str(n)))) for n in range(count)]


def test_01_example_the_fifth_boss_wins_the_game_in_the_darkest_dungeon():
    game = Expedition()
    for _ in range(4):
        game.clear().do(1, "make_camp")
        assert game.referee.outcome is None
    assert game.offer(1, "enter").label == "Enter the Darkest Dungeon"
    assert game.clear().referee.outcome == "won"


def test_02_the_notes_list_the_dice():
    notes = environment.get_template("darkest_dungeon/reference.html").render(
        game=GAME, pack=GAME.built_in_pack()
    )
    assert "d4, d6, d8, d10, d12 and d20" in notes


def test_03_two_rows_of_four_ranks_face_each_other():
    game = fighting(monsters_m={"behind": "M, M, M"})
    assert (game.each("name"), game.each("name", "foes")) == (list("ABCD"), ["M A", "M B", "M C", "M D"])


def test_04_four_characters_are_chosen_and_placed_and_a_ready_party_starts_in_one_tap():
    game = Expedition(seats=3)
    assert (game.each("name"), game.each("seat")) == (list("ABCD"), [1, 2, 3, 1])
    game.do(2, "recruit", B, card="characters.h")
    game.do(2, "take_rank", B, rank="4")
    game.do(3, "enter")
    assert (game.each("name"), game.view().scene) == (list("ADCH"), "dungeon")


def test_05_p16_reserves_wait_for_the_end_of_the_expedition():
    game = Expedition().entered()
    assert [one.card.name for one in game.view().reserves] == list("EFGH")
    with pytest.raises(Illegal, match="only between dungeons"):
        game.do(1, "recruit")


def test_06_exactly_four_of_seven_abilities():
    game = Expedition()
    assert game.choices(1, "choose_abilities") == list("1234567")
    for wrong in (list("123"), list("12345"), list("1123")):
        with pytest.raises(Malformed):
            game.do(1, "choose_abilities", A, abilities=wrong)
    game.do(1, "choose_abilities", A, abilities=list("7531"))
    game.entered("monsters.m").flip()
    assert [o.about for o in game.referee.offers(1) if o.verb == "use_ability"] == list("1357")


def test_07_p17_abilities_are_locked_until_the_next_camp():
    game = Expedition().clear()
    with pytest.raises(Illegal, match="fixed until this dungeon ends"):
        game.do(1, "choose_abilities", A, abilities=list("4567"))
    game.do(1, "make_camp")
    assert game.can(1, "choose_abilities")


def test_08_shopping_comes_before_entering():
    with pytest.raises(Illegal, match="between dungeons"):
        Expedition().entered().do(1, "buy")


@pytest.mark.parametrize("seed", range(5))
def test_09_10_p18_the_shop_is_five_and_five_and_never_above_the_partys_level(seed):
    game, levels = Expedition(seed=seed), []
    for _ in range(4):
        assert Counter(card.kind for card in game.view().shop) == {"items": 5, "equipment": 5}
        levels.append(max(game.state.pack.entry(card.key).level for card in game.view().shop))
        game.clear().do(1, "make_camp")
    assert all(found <= level for level, found in enumerate(levels, 1))
    assert max(levels) > 1


def test_11_p20_two_coins_each_once_and_freely_pooled():
    game = Expedition(pack=pack_with(**WARES))
    game.do(1, "recruit", A, card="characters.e")
    assert game.each("coins") == [2, 2, 2, 2]
    game.do(1, "buy", "equipment.cloak", hero=str(A))
    assert (game.each("coins"), "equipment.cloak" in game.state.shop) == ([0, 0, 1, 2], False)
    game.clear().do(1, "make_camp")
    assert sum(game.each("coins")) == 3
    assert game.offer(1, "buy", "equipment.cloak").blocked == "It costs 5, and the party has 3."


def test_12_items_have_no_limit():
    game = Expedition(pack=pack_with(items_salve={"price": 0}))
    for _ in range(30):
        game.do(1, "buy", "items.salve", hero=str(A))
        game.do(HOST, "stock", ware="items.salve")
    assert game.view().bag[0][1] == 30


def test_13_p21_two_pieces_of_equipment_which_differ():
    game = Expedition(pack=pack_with(**WARES))
    game.do(1, "buy", "equipment.cap", hero=str(A))
    game.do(HOST, "stock", ware="equipment.cap")
    for ware in ("cap", "boots", "cloak"):
        game.do(1, "buy", f"equipment.{ware}", hero=str(A))
    assert game.state.party[0].gear == ["equipment.cap", "equipment.boots"]
    assert game.state.spare_gear == ["equipment.cap", "equipment.cloak"]
    assert game.choices(1, "wear") == [str(B), str(C), str(D)]
    game.do(1, "take_off", f"{A}-equipment.boots")
    game.do(1, "wear", "equipment.cloak", hero=str(A))
    assert game.state.party[0].gear == ["equipment.cap", "equipment.cloak"]
    assert not game.entered().can(1, "take_off")


@pytest.mark.parametrize(
    ("level", "each", "monsters", "size", "boss_from"),
    [(1, 3, 9, 10, 6), (2, 4, 12, 12, 7), (3, 5, 15, 14, 8), (4, 6, 18, 18, 10), (5, 7, 21, 22, 12)],
    ids=["15", "16", "17", "18", "19"],
)
def test_14_21_22_t40_t41_example_deck(level, each, monsters, size, boss_from):
    built = [[card.partition(".")[0] for card in cards] for cards in decks(level, 300)]
    mixes = [Counter(kinds) for kinds in built]
    assert {(len(kinds), kinds.count("bosses")) for kinds in built} == {(size, 1)}
    assert {kinds.index("bosses") + 1 for kinds in built} == set(range(boss_from, size + 1))
    for kind in ("empty", "treasures", "traps"):
        assert each - 1 <= max(mix[kind] for mix in mixes) <= each
    assert sum(mix["monsters"] for mix in mixes) / 300 == pytest.approx((size - 1) / 2, rel=0.05)
    assert len({mix["monsters"] for mix in mixes}) > 3
    said = " ".join(deck.recipe_lines(level))
    assert [n for n in (f"{each} traps", f"{monsters} monsters", f"Deal {size}") if n not in said] == []


@pytest.mark.parametrize("level", range(1, 6))
def test_20_p11_p13_treasures_suit_the_level_and_the_boss_is_that_levels(level):
    pack, cards = GAME.built_in_pack(), {card for cards in decks(level, 60) for card in cards}
    assert max(pack.entry(card).level for card in cards if card.startswith("treasures")) == min(level, 4)
    assert [pack.entry(card).level for card in cards if card.startswith("bosses")] == [level]


def after_a_hard_dungeon():
    game = Expedition(2, pack=pack_with(treasures_gold={"coins": 7}, **WARES))
    game.do(1, "buy", "equipment.cap", hero=str(B))
    game.entered("treasures.gold", "bosses.z").flip().adjust(A, hp=-5, stress=11).adjust(B, stress=20)
    game.do(1, "apply_effect", C, effect="speed", amount=-1, rounds=0)
    return game.flip().adjust(game.foe(1), hp=-99)


def test_64_65_a39_survivors_heal_everything_and_level_up():
    game = after_a_hard_dungeon()
    assert game.each("trait")[0] is not None
    game.do(1, "make_camp")
    assert (game.each("hp"), game.each("stress")) == ([24] * 4, [0] * 4)
    assert (game.each("trait"), game.each("marks"), game.view().delve.level) == ([None] * 4, [()] * 4, 2)


def test_66_p53_treasure_is_held_until_the_end_and_then_divided_as_the_players_wish():
    game = after_a_hard_dungeon()
    assert (game.view().delve.hoard, game.each("coins")) == (7, [2, 2, 2])
    game.do(1, "make_camp")
    assert (game.view().delve.hoard, game.each("coins")) == (0, [4, 4, 4, 4])
    game.do(1, "give_coins", A, to=str(D), coins=3)
    assert game.each("coins") == [1, 4, 4, 7]


def test_67_68_p16_example_next_expedition():
    game = after_a_hard_dungeon()
    assert not game.can(1, "recruit")
    game.do(1, "make_camp")
    assert (game.each("name"), game.each("seat")[1], game.state.spare_gear) == (
        list("AFCD"),
        2,
        ["equipment.cap"],
    )
    assert game.offer(1, "recruit", A).blocked == "Only the dead are replaced."
    assert [c.label for c in game.offer(1, "recruit", game.each("id")[1]).fields[0].choices] == list("EGH")
    game.do(1, "enter")
    assert (len(game.state.deck), game.view().delve.torch) == (12, 10)


def test_a36_the_dungeon_ends_with_the_boss_whatever_else_is_left():
    game = fighting("bosses.z", bosses_z={"ahead": "M"})
    game.adjust(game.foe(2), hp=-99)
    assert (game.view().scene, game.view().foes, game.can(1, "flip")) == ("cleared", (), False)


def wiped(game):
    for hero in game.entered().each("id"):
        game.adjust(hero, stress=20)
    return game


def test_a41_a_wiped_party_retries_with_four_reserves_and_then_the_campaign_is_lost():
    game = wiped(Expedition())
    assert game.can(1, "give_up")
    game.do(1, "make_camp")
    assert (game.each("name"), game.each("coins"), game.view().delve.level) == (list("EFGH"), [2] * 4, 1)
    assert wiped(game).referee.outcome == "lost"


def test_a41_three_reserves_are_too_few_after_a_wipe_but_survivors_go_on_short_handed():
    game = after_a_hard_dungeon()
    game.do(1, "make_camp")
    assert wiped(game).referee.outcome == "lost"
    game = wiped(Expedition())
    game.do(1, "make_camp")
    game.entered("bosses.z").flip().adjust(game.each("id")[0], stress=20).adjust(game.foe(1), hp=-99)
    game.do(1, "make_camp")
    assert game.each("name") == list("FGH")


def test_the_ranks_that_the_players_chose_last_from_camp_to_camp():
    game = Expedition()
    game.do(1, "take_rank", D, rank="1")
    game.clear().do(1, "make_camp")
    assert game.each("name") == list("DBCA")


def test_a_character_without_its_abilities_stays_in_reserve_and_camp_has_no_torch_bonus():
    pack = GAME.built_in_pack().corrected({"characters.a": {"name": "A", "hp": "9", "speed": "1"}})
    game = Expedition(pack=pack, cards="all")
    assert (game.each("name")[0], game.each("dodge")[0]) == ("Bellringer", (1, 2))
    assert game.entered("bosses.the-salt-widow").each("dodge")[0] == (1, 2, 3)


def test_05_07_08_nobodys_undo_reaches_back_into_camp_or_past_a_flip(server):
    table = Table.started(server, "darkest-dungeon")
    ann, bo = table.players
    bo.do("choose_abilities", 2, abilities=list("4567"))
    ann.do("enter")
    assert "undo" not in bo.commands
    bo.do("choose_dodge", 1, numbers=["7", "9"])
    assert "undo" in bo.commands
    ann.do("flip")
    assert "undo" not in bo.commands
