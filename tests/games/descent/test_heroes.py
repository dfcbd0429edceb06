"""Rules 1 to 34 and 56 to 83: setup, gear, turns, orders, death, town and the board."""

import pytest

from gamenight.engine import HOST, Kind
from gamenight.engine.refusals import Illegal, Malformed
from tests.support.api import Table, refusal
from tests.support.delve import BO, CY, ENH, GAME, LORD, Delve
from tests.support.rules import Played


def left(game):
    return game.view().turn.movement, game.view().turn.attacks


def shopper(*wares, **options):
    game = Delve(begin=False, **options).adjust(coins=2000)
    for ware in wares:
        game.do(BO, "buy", f"h1-{ware}")
    return game


def worn(game):
    return [held.equipped for held in game.hero.gear]


def in_town(**options):
    game = Delve(**options).adjust(coins=2000).declare("run")
    game.do(BO, "travel")
    return game


def test_01_one_overlord_and_up_to_four_heroes(server):
    table = Table.create(server, "descent")
    table.join("Ann")
    assert "start" not in table.host.commands
    for name in ("Bo", "Cy", "Di", "Ed"):
        table.join(name)
    assert refusal(table.post("seats", json={"name": "Flo"})) == "table_full"
    table.players[2].do("choose_role", role="overlord")
    assert "overlord" not in table.players[0].choices("choose_role")
    table.host.do("start")
    assert [seat["role"] for seat in table.public.read()["seats"]] == [
        "hero",
        "hero",
        "overlord",
        "hero",
        "hero",
    ]


def test_01_a_lone_hero_player_runs_two_heroes():
    assert [hero.seat for hero in Played(GAME, 2, roles={1: "hero"}).view().heroes] == [1, 1]


@pytest.mark.parametrize(
    "facts",
    [
        "20 heroes; 39 normal and 21 master monsters",
        "12 dice: 1 blue, 1 red, 1 white, 2 green, 2 yellow and 5 black",
        "36 Overlord, 24 monster, 12 in each skill deck, 24 shop, 22 copper, 18 silver, 16 gold and 4 relics",
        "55 wound, 24 fatigue, 52 money, 32 threat, 24 conquest, 12 training and 16 orders.",
        "Red is melee, blue ranged and white magic; green adds damage, yellow range",
    ],
    ids=["02", "03", "04", "05", "83"],
)
def test_02_to_05_and_83_the_components_are_in_the_notes(server, facts):
    assert facts in server.request("GET", "/games/descent/reference").text


def test_02_04_the_pack_holds_20_heroes_36_cards_and_24_wares():
    pack = GAME.built_in_pack()
    assert (len(pack.heroes), len(pack.monsters), len(pack.cards)) == (20, 24, 24)
    assert (sum(c.copies for c in pack.cards.values()), sum(w.copies or 0 for w in pack.shop.values())) == (
        36,
        24,
    )


def test_06_effect_tokens_are_counted():
    assert Delve().adjust(web=1, stun=2, burn=3, poison=4).tokens() == {
        "burn": 3,
        "web": 1,
        "stun": 2,
        "poison": 4,
    }


def test_07_heroes_are_dealt_or_chosen():
    assert len({Played(GAME, 3, seed=seed).view().heroes[0].name for seed in range(6)}) > 2
    game = Played(GAME, 3, heroes="chosen")
    assert (len(game.choices(CY, "choose_hero")), game.can(CY, "ready")) == (20, False)
    game.do(CY, "choose_hero", hero="lyssa")
    assert ("lyssa" in game.choices(BO, "choose_hero"), game.view().heroes[0].seat) == (False, CY)


def test_08_a_hero_starts_with_full_wounds_and_fatigue_and_300_coins():
    game = Played(GAME, 3, heroes="chosen")
    game.do(BO, "choose_hero", hero="mordrog")
    (hero,) = game.view().heroes
    assert (hero.wounds, hero.fatigue, hero.coins) == (16, 3, 300)


def test_09_10_the_sheets_skills_are_named_and_one_may_be_swapped():
    game = Played(GAME, 3, heroes="chosen")
    game.do(BO, "choose_hero", hero="lyssa")
    game.do(BO, "name_skills", skill1="Tough", skill2="", skill3="Swift")
    game.do(BO, "swap_skill", skill="2", name="Lucky")
    assert game.view().heroes[0].skills == (("fighting", "Tough"), ("fighting", ""), ("subterfuge", "Lucky"))
    assert not game.can(BO, "swap_skill")


def test_11_gear_comes_from_the_shop_while_its_stock_and_the_coins_last():
    game = Delve(begin=False)
    game.do(BO, "buy", "h1-ghost-armor")
    assert (game.hero.coins, game.offer(CY, "buy", "h2-ghost-armor").blocked) == (150, "It is sold out.")
    assert "200 coins" in game.offer(BO, "buy", "h1-immolation").blocked
    game.do(BO, "sell")
    assert (game.hero.coins, game.offer(CY, "buy", "h2-ghost-armor").blocked) == (300, None)


def test_example_shopping_12_21_23():
    game = Delve(begin=False)
    for _ in range(4):
        game.do(BO, "buy", "h1-healing-potion")
    assert (game.hero.coins, worn(game)) == (100, [True, True, True, False])
    game = shopper("axe", "sword")
    with pytest.raises(Illegal, match="only two hands"):
        game.do(BO, "equip")


def test_13_the_quest_sets_the_starting_conquest():
    game = Delve(begin=False)
    game.do(LORD, "describe_quest", name="Into the Dark", objective="Slay the giant", conquest=8)
    assert (game.standing.conquest, game.view().quest.stand_in) == (8, False)


@pytest.mark.parametrize(
    "words",
    [
        "on or beside an activated glyph",
        "chooses the quest",
        "numbers for 3 players",
        "places the first monsters",
    ],
    ids=["14", "15", "16", "17"],
)
def test_14_to_17_the_setup_checklist(words):
    assert words in " ".join(Delve(begin=False).view().checklist)


def test_16_t33_monsters_have_wounds_for_the_player_count():
    assert [Delve(players=n).add("ogre").figures[0].wounds for n in (2, 3, 4, 5)] == [5, 5, 6, 7]


def test_18_19_t38_heroes_go_in_any_order_and_then_the_overlord():
    game = Delve().declare("run", "h2")
    assert (game.can(BO, "declare"), game.can(LORD, "collect")) == (False, False)
    game.do(CY, "end_turn")
    assert (game.can(BO, "declare"), game.can(CY, "declare")) == (True, False)
    game.next_round()
    assert (game.standing.round, game.can(BO, "declare"), game.can(CY, "declare")) == (2, True, True)


def test_20_a_shield_stops_one_wound_and_is_refreshed_as_the_turn_starts():
    game = Delve(gear=["iron-shield"]).hit(4)
    game.do(BO, "block")
    assert (game.hero.wounds, game.hit(2).hero.wounds, game.hero.gear[0].exhausted) == (10, 9, True)
    assert not game.declare().hero.gear[0].exhausted


def test_21_two_hands_hold_shields_too_and_equipping_comes_before_the_action():
    assert worn(shopper("sword", "iron-shield", "dagger")) == [True, True, False]
    game = Delve().equip("sword", equipped=False).declare()
    assert "re-equip" in game.offer(BO, "equip").blocked
    game.do(BO, "reequip")
    game.do(BO, "equip")
    assert (worn(game), left(game)) == ([True], (2, 1))


def test_22_one_armor_and_chain_mail_bars_runes_and_caps_speed():
    game = Delve("silhouette", begin=False).equip("chain-mail")
    for ware in ("leather-armor", "immolation"):
        game.do(BO, "buy", f"h1-{ware}")
    assert (worn(game), game.hero.armor, game.hero.speed) == ([True, False, False], 3, 4)
    assert worn(Delve("battlemage-jaes", gear=["chain-mail", "immolation"])) == [True, True]


def treasure(game, name, **values):
    typed = {field.name: field.default for field in game.offer(BO, "enter_treasure").fields}
    game.do(BO, "enter_treasure", **typed | {"name": name} | values)
    return game


def test_24_25_two_other_items_then_a_pack_of_three_and_then_something_is_dropped():
    game = Delve(begin=False)
    for number in range(5):
        treasure(game, f"Ring {number}", kind="other", hands=0)
    assert worn(game) == [True, True, False, False, False]
    with pytest.raises(Malformed, match="pack is full"):
        treasure(game, "Ring 5", kind="other", hands=0)
    game.do(BO, "swap_item", instead_of=game.choices(BO, "swap_item")[0])
    game.do(BO, "drop")
    assert worn(game) == [True, True, False, False]


def test_a_treasure_is_asked_for_once_and_fights_like_a_shop_item():
    game = treasure(
        Delve().add("ogre"), "Frost Axe", green=2, damage_surges=1, damage_gain=2, abilities="pierce 2; WEB"
    )
    assert game.choices(CY, "take_treasure") == list(game.state.pack.treasures)
    game.declare().attack().roll("1/3+S", "1/1", "1/1").finish()
    assert (game.said("Ogre 1: 7 damage"), game.figures) == (
        ["Ogre 1: 7 damage − 2 armor after Pierce 2 = 5 wounds, 1 web"],
        [],
    )
    with pytest.raises(Malformed, match="one of that name already"):
        treasure(game, "frost axe")


def test_26_one_of_four_actions_and_only_one():
    game = Delve()
    assert game.choices(BO, "declare") == ["run", "battle", "advance", "ready"]
    assert not game.declare().can(BO, "declare")


def test_27_run_is_twice_the_speed_and_no_attack():
    game = Delve().add().declare("run")
    assert (left(game), game.can(BO, "attack")) == ((8, 0), False)


def test_28_battle_is_two_attacks_and_no_movement():
    game = Delve().add().declare("battle")
    assert (left(game), game.can(BO, "move")) == ((0, 2), False)
    assert not game.attack().roll("miss").attack().roll("miss").can(BO, "attack")


def test_29_advance_moves_before_and_after_its_attack():
    game = Delve().add().declare("advance")
    game.do(BO, "move", spaces=3)
    assert left(game.attack().roll("miss")) == (1, 0)


def test_30_t36_ready_is_a_move_or_an_attack_and_one_order():
    moved, attacked = (Delve().add().declare("ready") for _ in range(2))
    moved.do(BO, "move", spaces=1)
    assert (left(moved), left(attacked.attack().roll("miss"))) == ((3, 0), (0, 0))
    moved.do(BO, "place_order", order="rest")
    assert (moved.can(BO, "place_order"), attacked.can(BO, "place_order")) == (False, True)
    assert not Delve().declare("advance").can(BO, "place_order")


def test_34_t36_rest_pays_at_the_start_of_the_next_turn_unless_wounded():
    rested, hurt = (Delve().adjust(fatigue=-4).order("rest").next_round() for _ in range(2))
    assert (rested.hero.fatigue, rested.declare().hero.fatigue, rested.hero.order) == (1, 5, None)
    assert hurt.hit(2).declare().hero.fatigue == 1


def test_56_a_track_offer_completes_the_stand_in_objective():
    game = Delve()
    assert (game.view().quest.stand_in, game.offer(BO, "complete_objective").kind) == (True, Kind.TRACK)
    game.do(BO, "complete_objective")
    assert game.referee.outcome == "heroes"


def test_57_t37_the_overlord_wins_at_once_at_0_conquest():
    assert [Delve().adjust(conquest=by).referee.outcome for by in (-4, -5, -9)] == [
        None,
        "overlord",
        "overlord",
    ]


def test_example_death_58_65_66_67_t32_a32():
    game = (
        Delve(gear=["sword", "leather-armor"])
        .equip("healing-potion", equipped=False)
        .adjust(wounds=-10, fatigue=-2)
    )
    assert (game.hero.armor, game.hit(2).hero.wounds) == (2, 2)
    hero = game.adjust(burn=1).hit(4).hero
    assert (hero.states, [held.item.name for held in hero.gear], game.standing.conquest) == (
        ("In town",),
        ["Healing Potion"],
        2,
    )
    assert (hero.wounds, hero.fatigue, hero.coins, game.tokens()) == (12, 5, 300, {})


def test_a_death_ends_the_heros_turn_and_spares_a_relic():
    game = treasure(Delve(), "Aldar's Mirror", grade="relic", kind="shield").declare().adjust(wounds=-12)
    assert (game.view().turn, game.can(CY, "declare"), len(game.hero.gear), game.can(BO, "drop")) == (
        None,
        True,
        1,
        False,
    )


def test_60_68_glyphs_and_chests_earn_conquest_and_every_hero_gets_the_loot():
    game = Delve().declare()
    game.do(BO, "activate_glyph")
    assert (
        game.standing.conquest,
        game.open_chest(coins=100, treasures=1, conquest=2, curses=2).standing.threat,
    ) == (8, 4)
    game.do(BO, "take_loot")
    game.do(BO, "take_money")
    assert (game.standing.conquest, {(h.coins, h.treasures_due) for h in game.view().heroes}) == (
        10,
        {(500, ("copper",))},
    )


@pytest.mark.parametrize(
    "words",
    [
        "end on an empty space",
        "Enemies, water and rubble stop you",
        "active glyph leads to town",
        "Doors cost 2",
        "pit deals 1",
    ],
    ids=["61", "62-81-82", "69", "73", "79"],
)
def test_61_62_69_73_79_81_82_a_moving_hero_is_reminded(words):
    assert words in " ".join(Delve().declare().view().turn.reminders)


def test_63_70_an_activating_monster_is_reminded():
    lines = " ".join(Delve().add("dragon").overlords_turn().activate().view().activation.reminders)
    assert "fills 6 spaces, free of enemies and obstacles" in lines
    assert "cannot end its move on a glyph" in lines


def test_69_a_glyph_is_used_once_a_turn():
    game = in_town()
    assert (left(game), game.offer(BO, "travel").blocked) == ((7, 0), "A glyph can be used once a turn.")


def test_71_a30_a_fatigue_buys_a_movement_point_even_in_battle():
    game = Delve().declare("battle")
    game.do(BO, "spend_fatigue")
    assert (left(game), game.hero.fatigue) == ((1, 2), 4)
    game.do(BO, "move", spaces=1)
    assert left(game) == (0, 2)


def test_72_a29_recovery_stops_at_the_maximum_and_never_hurts():
    hero = Delve().adjust(fatigue=3).hero
    assert (hero.fatigue, hero.wounds) == (5, 12)


def test_73_74_a_door_costs_2_and_a_rune_door_needs_its_key():
    game = Delve().declare()
    with pytest.raises(Illegal):
        game.send(BO, "open_door:h1-red")
    game.do(BO, "take_key", "h1-red")
    game.do(BO, "open_door", "h1-red")
    game.do(BO, "move", spaces=1)
    assert "takes 2 movement points" in game.offer(BO, "open_door").blocked
    assert game.referee.perform(BO, "open_door:h1-plain", {}, force=True).lines


def test_78_in_town_a_hero_shops_sells_and_trains():
    game = in_town(gear=["sword"])
    assert not game.can(BO, "buy")
    game.do(BO, "go_shopping")
    game.do(BO, "end_turn")
    game.do(BO, "sell")
    for _ in range(2):
        game.do(BO, "train", "h1-ranged")
    assert (game.hero.coins, dict(game.hero.traits)["ranged"]) == (2300 + 25 - 1000, 5)
    assert game.offer(BO, "train", "h1-ranged").blocked == "A trait stops at 5."
    assert not game.can(BO, "buy_treasure")
    game.do(BO, "learn_skill", "h1-wizardry")
    assert game.hero.coins == 325


def test_potions_heal_poison_first_and_only_one_a_turn():
    game = Delve(gear=["healing-potion", "vitality-potion"]).adjust(wounds=-5, poison=2, fatigue=-3).declare()
    game.do(BO, "drink")
    assert (game.hero.wounds, game.tokens(), game.offer(BO, "drink").blocked) == (8, {}, "One potion a turn.")
    game.next_round().declare().do(BO, "drink")
    assert game.hero.fatigue == 5


def test_an_item_is_handed_over_for_a_movement_point():
    game = Delve(gear=["sword"]).declare()
    game.do(BO, "give", to="h2")
    assert ([len(hero.gear) for hero in game.view().heroes], left(game)) == ([0, 1], (3, 1))


def test_burn_and_web_are_rolled_as_the_turn_starts():
    game = Delve().adjust(burn=3, web=1).declare().roll("surge", ENH).roll(ENH)
    assert (game.hero.wounds, game.tokens(), game.can(BO, "move")) == (10, {"burn": 2, "web": 1}, False)


def test_a_stunned_hero_does_just_one_thing():
    game = Delve().add().adjust(stun=1)
    assert game.choices(BO, "declare") == ["stunned"]
    game.declare("stunned").do(BO, "place_order", order="guard")
    assert (left(game), game.tokens()) == ((0, 0), {})


def test_ghost_armor_stops_a_wound_for_each_fatigue():
    game = Delve(gear=["ghost-armor"]).hit(4)
    for verb in ("ward", "ward", "take_wounds"):
        game.do(BO, verb)
    assert (game.hero.wounds, game.hero.fatigue) == (11, 3)


def test_abilities_of_a_turns_start_and_of_being_wounded():
    assert Delve("ispher").adjust(wounds=-3).declare().hero.wounds == 10
    assert Delve("varikas-the-dead").adjust(fatigue=-3).declare().hero.fatigue == 2
    assert Delve("mordrog").adjust(fatigue=-3).hit(5).hero.fatigue == 1


def test_a_correction_that_breaks_a_limit_is_refused():
    game = Delve(gear=["sword", "dagger"])
    typed = {field.name: field.default for field in game.offer(HOST, "correct_entry", "shop.sword").fields}
    with pytest.raises(Illegal, match="only two hands"):
        game.do(HOST, "correct_entry", "shop.sword", **typed | {"hands": 2})


def test_a_corrected_maximum_keeps_the_wounds_already_taken():
    game = Delve().add("ogre").adjust(wounds=-2)
    for key, values in {"heroes.grey-ker": {"wounds": 14}, "monsters.ogre": {"wounds_3": 8}}.items():
        typed = {field.name: field.default for field in game.offer(HOST, "correct_entry", key).fields}
        game.do(HOST, "correct_entry", key, **typed | values)
    assert (game.hero.wounds, game.figures[0].wounds) == (12, 8)


def test_town_heals_only_a_hero_with_a_wound_or_poison():
    game = Delve().declare("run")
    game.do(BO, "travel")
    assert game.offer(BO, "heal_in_town").blocked == "Grey Ker has no wound to heal."
    game.adjust(poison=1).do(BO, "heal_in_town")
    assert not game.can(BO, "heal_in_town")
    assert game.adjust(wounds=-1).can(BO, "heal_in_town")


@pytest.mark.parametrize(("potion", "lost"), [("healing-potion", "wounds"), ("vitality-potion", "fatigue")])
def test_a_potion_is_not_drunk_for_nothing(potion, lost):
    game = Delve(gear=[potion]).declare()
    assert (game.can(BO, "drink"), game.adjust(**{lost: -1}).can(BO, "drink")) == (False, True)


def test_movement_points_and_fatigue_are_not_spent_for_nothing():
    assert not Delve().declare().can(BO, "reequip")
    game = Delve(gear=["sword"]).declare()
    game.do(BO, "reequip")
    assert not game.can(BO, "reequip")
    assert "webbed" in Delve().adjust(web=1).declare().roll("blank").offer(BO, "spend_fatigue").blocked


def test_a_sale_for_nothing_and_a_fatal_fatigue_say_so_first():
    game = Delve(gear=["dagger", "sword"]).declare("run")
    game.do(BO, "travel")
    game.do(BO, "go_shopping")
    assert [(held.price, game.offer(BO, "sell", f"h1-{held.id}").confirm) for held in game.hero.gear] == [
        (0, "The shop pays nothing for Dagger. Give it up?"),
        (25, None),
    ]
    assert "Grey Ker dies" in game.adjust(fatigue=-5, wounds=-11).offer(BO, "spend_fatigue").confirm


def test_an_id_that_was_taken_back_is_not_given_to_a_newcomer(server):
    lord = Table.started(server, "descent").players[0]
    lord.do("add_monsters", breed="beastman", normals=1, masters=0)
    (first,) = lord.choices("remove_monster")
    lord.do("undo")
    lord.do("add_monsters", breed="dragon", normals=1, masters=0)
    assert lord.attempt("remove_monster", target=first).status_code == 422
