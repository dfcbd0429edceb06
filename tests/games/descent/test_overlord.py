"""Rules 35 to 42, 59 and 75: threat, the hand, every card, and prepared areas."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from tests.support.delve import BO, CY, ENH, LORD, Delve

SEVEN = ["skeleton-patrol", "skeleton-patrol", "aim", "aim", "dodge", "rage", "charge"]


def holding(*cards, **options):
    return Delve(**{"hand": cards, "threat": 30} | options)


def at_a_door(*cards):
    game = holding(*cards).declare("run")
    game.do(BO, "open_door")
    return game


def prepared(game, name="Crypt", breed="naga", normals=4):
    game.do(LORD, "add_area", name=name, story=f"The {name} is cold.", note="Trap it")
    game.do(LORD, "stock_area", game.state.areas_ever, breed=breed, normals=normals, masters=0)
    return game


def test_the_overlord_starts_with_3_cards_and_no_threat():
    assert (Delve().standing.cards_in_hand, Delve().standing.threat) == (3, 0)


def test_35_t33_income_is_1_threat_for_each_hero_even_in_town():
    assert [Delve(players=n).adjust(wounds=-12).overlords_turn().standing.threat for n in (2, 3, 4, 5)] == [
        2,
        2,
        3,
        4,
    ]


def test_36_two_cards_are_drawn_and_that_is_a_reveal():
    game = Delve().end_heroes()
    assert game.do(LORD, "collect").revealed
    assert (game.standing.cards_in_hand, game.standing.cards_in_deck) == (5, 31)


def test_37_a_discard_pays_its_threat_and_is_not_named():
    game = Delve(hand=["doom"])
    lines = game.do(LORD, "discard", card="doom").lines
    assert [line.text for line in lines] == ["The Overlord discards a card", "Threat 0 → 5"]


def test_example_overlord_turn_38_39_40_a27():
    game = Delve(players=5, hand=SEVEN, threat=3).overlords_turn()
    assert (
        game.standing.threat,
        game.standing.cards_in_hand,
        game.playable(),
        game.can(LORD, "end_turn"),
    ) == (7, 9, [], False)
    game.do(LORD, "discard", card="rage")
    assert game.play("skeleton-patrol").standing.threat == 3 + 1
    assert [monster.name for monster in game.figures] == ["Skeleton 1", "Skeleton 2", "Master Skeleton 1"]
    (second,) = [held for held in game.view(LORD).secrets.hand if held.card.id == "skeleton-patrol"]
    assert (second.affordable, second.why_not) == (True, "One spawn card as a turn starts.")
    with pytest.raises((Illegal, Malformed)):
        game.send(LORD, "play_card", card="skeleton-patrol")


def test_40_a_card_must_be_paid_for_and_mok_adds_1():
    assert "skeleton-patrol" in Delve(hand=["skeleton-patrol"], threat=2).overlords_turn().playable()
    game = Delve("spiritspeaker-mok", hand=["skeleton-patrol"], threat=2).overlords_turn()
    assert "You are 1 threat short." in [held.why_not for held in game.view(LORD).secrets.hand]


def test_41_t38_traps_cost_threat_one_for_each_deed_and_have_no_limit_a_turn():
    game = holding("spiked-pit", "spiked-pit", threat=40).declare().play("spiked-pit")
    game.do(LORD, "name_victims", victims="h1")
    assert (game.roll("blank").hero.wounds, game.standing.threat, game.playable()) == (12, 37, [])
    game.do(BO, "move", spaces=1)
    game.play("spiked-pit").do(LORD, "name_victims", victims="h1")
    assert (game.roll(ENH).hero.wounds, game.hero.states) == (10, ("In a pit",))


def test_42_monsters_activate_one_at_a_time_with_their_speed_and_one_attack():
    game = holding("skeleton-patrol").add(normals=2).overlords_turn().activate()
    assert (game.view().activation.movement, "skeleton-patrol" in game.playable()) == (4, False)
    assert not game.attack(seat=LORD).roll("miss", "0/3").can(LORD, "attack")
    assert ([m.acted for m in game.figures], len(game.choices(LORD, "activate"))) == ([True, False], 1)
    assert Delve().add("manticore").overlords_turn().activate().view().activation.attacks == 2


@pytest.mark.parametrize(("masters", "allowance"), [(0, (0, 0, False)), (1, (4, 1, True))])
def test_a_stunned_monster_does_nothing_and_a_master_one_thing(masters, allowance):
    game = Delve().add("manticore", 1 - masters, masters)
    game.do(BO, "mark_monster", target=game.figures[0].id, counter="stun", by=1)
    active = game.overlords_turn().activate().view().activation
    assert ((active.movement, active.attacks, active.either), game.tokens(game.figures[0])) == (allowance, {})


@pytest.mark.parametrize(("conquest", "outcome"), [(5, None), (3, "overlord")])
def test_59_t37_a28_drawing_the_last_card_costs_3_conquest(conquest, outcome):
    game = Delve().adjust(conquest=conquest - 5).end_heroes()
    overlord = game.state.overlord
    overlord.deck, overlord.discards = overlord.deck[:2], overlord.deck[2:]
    assert (game.rearranged().standing.reshuffles_next, bool(game.offer(LORD, "collect").confirm)) == (
        True,
        bool(outcome),
    )
    game.do(LORD, "collect")
    assert (game.standing.conquest, game.standing.cards_in_deck, game.referee.outcome) == (
        conquest - 3,
        31,
        outcome,
    )


def test_the_real_deck_keeps_counts_and_a_card_is_named_as_it_is_played():
    game = Delve(deck="table", threat=30).end_heroes()
    assert not game.do(LORD, "collect").revealed
    game.do(LORD, "discard", threat=2)
    assert (len(game.view(LORD).secrets.hand), game.play("doom").standing.cards_in_hand) == (24, 3)
    assert (len(game.view(LORD).secrets.hand), game.standing.threat) == (23, 14)


def test_secret_threat_is_the_overlords_alone():
    game = Delve(threat=4, secret_threat=True).overlords_turn()
    assert (game.standing.threat, game.view(LORD).secrets.threat) == (None, 6)
    assert {line.to for line in game.lines if "Threat" in line.text} == {(LORD,)}
    assert "threat" not in [offer.about for offer in game.referee.offers(HOST)]


def test_a_door_trap_can_be_played_only_until_that_heros_next_deed():
    assert "explosive-door" not in holding("explosive-door").declare().playable()
    game = at_a_door("explosive-door")
    game.adjust("h2", fatigue=-1)
    assert game.playable() == ["explosive-door"]
    game.do(BO, "move", spaces=1)
    assert game.playable() == []


def test_an_armed_card_plays_itself_at_its_moment_if_it_can_be_paid():
    rich, poor = (holding("paralyzing-gas", threat=threat) for threat in (5, 4))
    for game in (rich, poor):
        assert {line.to for line in game.do(LORD, "arm", card="paralyzing-gas").lines} == {(LORD,)}
        game.declare().do(BO, "move", spaces=1)
        game.do(BO, "open_door")
    assert (rich.roll("surge").tokens(), rich.view().turn, rich.standing.threat) == ({"stun": 1}, None, 0)
    assert (poor.can(BO, "end_turn"), poor.view(LORD).secrets.hand[0].armed) == (True, True)


def test_cards_cannot_reach_a_hero_in_town():
    game = holding("spiked-pit").declare()
    game.do(BO, "travel")
    assert game.playable() == []


@pytest.mark.parametrize(("powers", "wounds", "threat"), [((), [9, 8], 21), (("trapmaster",), [7, 6], 22)])
def test_explosive_door_and_trapmaster(powers, wounds, threat):
    game = at_a_door("explosive-door").with_powers(*powers).play("explosive-door")
    game.do(LORD, "name_victims", victims=["h1", "h2"])
    assert ([hero.wounds for hero in game.roll("surge").roll().view().heroes], game.standing.threat) == (
        wounds,
        threat,
    )


def test_crushing_block_and_explosive_rune():
    block = holding("crushing-block").declare().play("crushing-block")
    block.do(LORD, "name_victims", victims="h1")
    rune = holding("explosive-rune").declare().open_chest().play("explosive-rune")
    rune.do(LORD, "name_victims", victims=["h1"])
    assert (block.roll("surge", "surge").hero.wounds, rune.roll("surge").hero.wounds) == (10, 8)


def test_a_mimic_acts_at_once_and_keeps_its_loot_until_it_dies():
    game = holding("mimic").declare().open_chest(coins=100).play("mimic")
    assert (game.can(BO, "take_loot"), game.attack(seat=LORD).roll("2/2", "1/1").finish().hero.wounds) == (
        False,
        9,
    )
    assert game.hit(9, game.figures[0].id, BO).hero.coins == 400


def test_the_monkey_curse_ends_the_turn_and_lasts_two_more():
    game = holding("curse-of-the-monkey-god", gear=["leather-armor"]).declare().open_chest()
    assert (game.play("curse-of-the-monkey-god").roll(ENH).view().turn, game.hero.armor) == (None, 0)
    for _ in range(2):
        assert (game.next_round().declare("monkey").view().turn.movement, game.can(BO, "open_door")) == (
            5,
            False,
        )
    assert "run" in game.next_round().choices(BO, "declare")


def test_dark_charm_lets_the_overlord_direct_one_attack():
    game = holding("dark-charm", gear=["sword"]).overlords_turn().play("dark-charm")
    game.do(LORD, "name_victims", victims="h1")
    game.roll(ENH).attack(seat=LORD, target="h2").roll("2/2", "0/3")
    assert (game.can(LORD, "buy_die"), game.finish().view().heroes[1].wounds, game.can(LORD, "attack")) == (
        False,
        8,
        False,
    )


def test_the_dodge_card_re_rolls_a_heros_dice_before_the_spend():
    game = holding("dodge", gear=["sword"]).add().declare().attack()
    assert game.playable() == []
    game.roll("0/4", "0/3").play("dodge").do(LORD, "reroll", dice=["0"])
    assert "a miss" in game.roll("miss").log[-1]


def test_aim_charge_rage_and_gust_of_wind():
    game = (
        holding("aim", "charge", "rage", "gust-of-wind")
        .add(normals=2)
        .overlords_turn()
        .play("gust-of-wind")
        .activate()
    )
    assert (game.play("charge").view().activation.movement, "rage" in game.playable()) == (8, False)
    assert game.activate().play("rage").view().activation.attacks == 2
    assert (
        game.play("aim").attack(seat=LORD).roll("2/2", "1/1").offer(LORD, "finish_attack").label
        == "Deal 5 damage"
    )
    assert "only 5 spaces" in game.finish().next_round().declare().view().turn.reminders[0]
    assert not game.overlords_turn().state.overlord.short_sight


def test_powers_stay_one_a_turn_and_change_the_numbers():
    game = holding("doom", "evil-genius", threat=50).add().overlords_turn().play("doom")
    assert ("evil-genius" in game.playable(), game.view().monsters[0].dice) == (
        False,
        ("red", "green", "black"),
    )
    game.next_round().overlords_turn().play("evil-genius").next_round().end_heroes()
    assert (game.offer(LORD, "collect").label, len(game.standing.powers)) == ("Collect 2 threat, draw 3", 2)


def test_hordes_and_the_commander_swell_a_newly_revealed_area():
    game = prepared(Delve().with_powers("hordes-of-the-things", "brilliant-commander"), normals=1)
    game.do(LORD, "reveal_area")
    game.do(LORD, "add_horde", breed="skeleton")
    game.do(LORD, "promote", monster=game.choices(LORD, "promote")[0])
    assert [(m.name, m.wounds) for m in game.figures] == [
        ("Master Naga 1", 6),
        ("Skeleton 1", 2),
        ("Skeleton 2", 2),
    ]


def test_example_closed_door_75():
    game = Delve().declare()
    before, lines = [game.view(seat) for seat in (None, BO, CY)], len(game.lines)
    prepared(prepared(game), "Vault", "demon")
    assert [game.view(seat) for seat in (None, BO, CY)] == before
    assert {line.to for line in game.lines[lines:]} == {(LORD,)}
    game.do(BO, "open_door")
    assert game.do(LORD, "reveal_area", 1).revealed
    assert ([m.name for m in game.figures], game.view().quest.story) == (
        [f"Naga {n}" for n in (1, 2, 3, 4)],
        ("Crypt", "The Crypt is cold."),
    )
    assert not any(secret in repr(game.view(BO)) for secret in ("Vault", "Demon", "Trap it"))


def test_a_prepared_chest_shows_its_colour_and_keeps_its_contents_until_opened():
    game = prepared(Delve().declare())
    game.do(LORD, "hide_chest", grade="gold", coins=777, treasures=0, conquest=0, curses=0)
    game.do(LORD, "reveal_area")
    assert (game.view().quest.chests, "777" in repr(game.view())) == (("Gold chest 1",), False)
    assert game.do(BO, "open_chest").revealed
    game.do(BO, "end_turn")
    assert game.hero.coins == 1077


def test_nobody_acts_past_a_pending_trap_or_web():
    game = at_a_door("paralyzing-gas").add().play("paralyzing-gas")
    assert game.offer(BO, "travel").blocked == "First Bo must roll against Paralyzing Gas."
    assert (game.can(BO, "move"), game.roll("blank").can(BO, "move")) == (False, True)
    assert not Delve().adjust(web=1).declare().can(BO, "move")


def test_dodge_is_never_paid_for_nothing():
    assert holding("dodge").add().declare("run").playable() == []
    armed = holding("dodge").add()
    armed.do(LORD, "arm", card="dodge")
    assert armed.declare().attack().roll("miss").standing.threat == 30
    trenloe = Delve("trenloe-the-strong", hand=["dodge"], threat=2).add().declare().attack().roll("0/4")
    trenloe.do(BO, "reroll", dice=[])
    assert trenloe.playable() == []


def test_monsters_added_after_a_door_and_a_step_are_still_a_new_area():
    game = at_a_door().with_powers("hordes-of-the-things")
    game.do(BO, "move", spaces=1)
    game.add().do(LORD, "add_horde", breed="beastman")
    assert (len(game.figures), game.add().can(LORD, "add_horde")) == (3, False)


def test_a_guard_by_hand_is_spent_and_its_kill_does_not_reopen_spawning():
    game = (
        holding("skeleton-patrol", players=2).add("beastman", 0, 1).order("guard").overlords_turn().activate()
    )
    game.do(BO, "damage", "h1", target=game.figures[0].id, damage=9)
    assert (game.hero.order, game.hero.coins, "skeleton-patrol" in game.playable()) == (None, 350, False)


@pytest.mark.parametrize("attacks", [True, False])
def test_with_no_map_the_hero_waits_for_the_mimic(attacks):
    game = holding("mimic").declare("run").open_chest().play("mimic")
    assert [game.can(BO, verb) for verb in ("end_turn", "move", "open_door")] == [False] * 3
    game.hit(0) if attacks else game.do(LORD, "end_activation")
    assert [game.can(BO, verb) for verb in ("end_turn", "move", "open_door")] == [True] * 3
    assert game.view().activation is None


def test_no_card_costs_threat_for_nothing():
    game = Delve(hand=["skeleton-patrol", "charge", "rage"], threat=30)
    for _ in range(7):
        game.add("beastman", 6, 3)
    game.overlords_turn()
    assert "skeleton-patrol" not in game.playable()
    game.activate()
    assert {"charge", "rage"} <= set(game.playable())
    game.state.activation.speed = 0
    assert {"charge", "rage"} & set(game.rearranged().playable()) == {"rage"}
