"""Fire, Frost, traps, and the pips that count a hero's actions."""

from tests.games.massive_darkness.fights import enemy, fighting, strike


def test_fire_deals_a_hero_a_wound_for_each_sword_and_goes_out():
    game = fighting()
    game.adjust(1, fire=3)
    game.do(1, "enter_hazard", "1-fire", swords=2)
    assert (game.each("health")[0], game.each("fire")[0]) == (6, 0)


def test_a_spike_trap_rolls_1_orange_die_and_wounds_for_each_sword():
    game = fighting()
    rolled = game.do(1, "roll_hazard", "1-spikes").lines[0].event
    assert (rolled.colours, game.each("health")[0]) == (("orange",), 8 - rolled.symbols[0].count("sword"))


def test_any_sword_of_a_bear_trap_costs_1_action():
    game = fighting(pips=True)
    game.do(1, "enter_hazard", "1-bear", swords=3)
    game.do(2, "enter_hazard", "2-bear", swords=0)
    assert (game.each("actions"), game.each("health")) == ([2, 3, 3], [8, 8, 8])


def test_a_hero_removes_a_frost_in_place_of_an_action():
    game = fighting(pips=True)
    game.adjust(1, frost=2)
    game.do(1, "remove_frost")
    assert (game.each("frost")[0], game.each("actions")[0]) == (1, 2)


def test_roaming_monsters_are_immune_to_frost():
    game = fighting("ghoul-1", "undead-1")
    assert [bool(game.offer(1, "adjust_condition", f"{id}-frost").blocked) for id in (4, 5)] == [True, False]


def test_pips_count_three_actions_stop_nothing_and_fill_again_each_round():
    game = fighting("undead-1", pips=True)
    game.do(1, "count_action")
    for _ in range(3):
        strike(game, 1, 4, swords=1)
    assert (game.each("actions"), enemy(game).wounds) == ([0, 3, 3], 3)
    assert game.next(4).each("actions") == [3, 3, 3]


def test_without_the_option_nothing_counts_actions():
    game = fighting()
    assert (game.each("actions"), game.can(1, "count_action")) == ([None] * 3, False)
