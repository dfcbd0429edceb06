"""Rules 23 to 59 as the app plays them on its battlefields, and the base game's round."""

import json
from collections import Counter

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.games.draco_magi.dragons import SPECIALS
from gamenight.tables.simulation import simulate
from tests.support.api import Table
from tests.support.server import ROOT
from tests.support.skirmish import GAME, GOLD, GREEN, Skirmish, deal_from

THREE = ("gold", "green", "brass")


def test_a_round_is_8_cards_each_placed_in_turn_at_most_3_to_a_side():
    game = Skirmish(["black"]).put(GREEN, 1, *THREE)
    assert ([army.hand for army in game.board.armies], game.can(GOLD, "place")) == ([8, 8], False)
    with pytest.raises(Illegal, match="A side holds 3"):
        game.place(GREEN, "black", 1)
    with pytest.raises(Malformed):
        game.place(GREEN, "hydra", 2)
    assert not game.place(GREEN, "black", 2).can(GREEN, "place")
    assert game.place(GOLD, "black", 1).stack(1, GOLD) == ["black"]


def test_a_full_player_passes_and_the_other_goes_on_alone_until_the_hand_is_empty():
    game = Skirmish(["black"]).put(GREEN, 1, *THREE).put(GREEN, 2, *THREE).put(GREEN, 3, *THREE)
    for dragon in ("black", "bronze", "purple", "silver"):
        game.enter(dragon)
    game.do(GREEN, "pass")
    for n, dragon in enumerate(list(game.army(GOLD).hand)):
        game.place(GOLD, dragon, n % 3 + 1)
    assert game.task == "fight the melee at battlefield 1"


@pytest.mark.parametrize(("result", "left"), [("Hit", ["gold"]), ("Miss", ["gold", "green"])])
def test_a_placed_dragon_may_shoot_at_the_top_enemy(result, left):
    game = Skirmish(["black"]).put(GOLD, 1, "gold", "green").enter("black", breath=2).enter("green", shield=3)
    assert game.place(GREEN, "black", 1).task == "Green's Black may shoot at Gold's Green"
    assert game.board.reminders == ("Breath 2 against shield 3, before modifiers",)
    assert (game.shot(result).stack(1, GOLD), game.can(GOLD, "place")) == (left, True)


def test_a_dragon_entered_with_no_breath_is_not_asked_to_shoot():
    assert Skirmish(["black"]).put(GOLD, 1, "gold").enter("black").place(GREEN, "black", 1).can(GOLD, "place")


def test_melee_totals_are_added_up_from_the_cards_that_were_entered():
    game = Skirmish().put(GREEN, 1, "gold", "gold", "green").enter("gold", melee=2)
    stack = game.board.fields[0].stacks[0]
    assert (stack.melee, stack.melee_known, GAME.built_in_pack().dragons) == (4, False, {})
    stack = game.enter("green", melee=3).board.fields[0].stacks[0]
    assert (stack.melee, stack.melee_known) == (7, True)


def test_the_winner_takes_the_gem_while_a_tied_or_frozen_battlefield_carries_over():
    game = (
        Skirmish()
        .put(GREEN, 1, "gold")
        .put(GREEN, 2, "gold", "green")
        .put(GOLD, 2, "gold")
        .put(GOLD, 3, "gold")
    )
    game.do(GOLD, "freeze", "3-0")
    with pytest.raises(Illegal, match="Gold has no dragon there"):
        game.to_melee().resolve("gold")
    with pytest.raises(Illegal, match="Green has more dragons"):
        game.resolve("green", "tie")
    game.do(GOLD, "defeat", game.piece("green", GREEN).id)
    game.resolve("tie")
    assert [(field.laid, field.gem, field.frozen) for field in game.board.fields] == [
        (False, None, False), (True, "blue", False), (True, "green", False),
    ]  # fmt: skip
    assert [army.gems for army in game.board.armies] == [("red",), ()]
    assert (game.stack(1, GREEN), game.stack(2, GREEN), game.stack(3, GOLD)) == ([], ["gold"], ["gold"])
    assert (game.lay("none").can(GOLD, "place"), [army.hand for army in game.board.armies]) == (True, [8, 8])


@pytest.mark.parametrize(
    ("gems", "how"),
    [
        (["red", "red", "red"], "3 gems of one colour"),
        (["red", "blue", "purple"], "3 gems of different colours"),
        (["red", "red", "blue", "blue"], "4 gems"),
    ],
)
def test_the_three_ways_to_win_and_the_series_score(gems, how):
    game = Skirmish(gems=[gems[-1], "red", "red"]).put(GOLD, 1, "gold").put(GREEN, 2, "gold")
    for gem in gems[:-1]:
        game.do(HOST, "change_gems", "gold-1", gem=gem)
    assert game.to_melee().referee.outcome is None
    assert game.resolve("gold").log[-1] == f"Bo (Gold) wins match 1, with {how}. Series: Green 0, Gold 1"
    game.do(GREEN, "rematch")
    assert (game.task, game.board.armies[1].gems, game.board.armies[1].deck) == (
        "turn up battlefield 1",
        (),
        48,
    )


def test_an_empty_deck_is_rebuilt_from_the_discards_in_the_middle_of_a_deal():
    game = Skirmish(method="random")
    for _ in range(4):
        game.to_melee().lay()
    assert (game.board.round, game.board.armies[0].hand, game.board.armies[0].deck) == (5, 8, 26)
    assert len(game.said("Ann (Green) shuffles the discards")) == 1


def test_example_random_t26_t27_a_dealt_deck_is_34_and_unknown_to_its_owner_until_drawn():
    game = Skirmish(method="random")
    army = game.army(GREEN)
    assert Counter(dragon in SPECIALS for dragon in army.deck + army.hand) == {False: 24, True: 10}
    assert game.state.specials("green") != game.state.specials("gold")
    mine = game.view(GREEN)
    assert ([face.id for face in mine.battle.hand], mine.sides[0].specials) == (army.hand, None)
    drawn = game.state.specials("green")
    game.do(HOST, "declare_winner", winner="gold")
    game.do(HOST, "rematch")
    assert game.state.specials("green") == drawn


def test_with_real_decks_a_dragon_is_named_as_it_is_placed_from_those_that_can_be_left():
    game = Skirmish(decks="table", method="random").place(GREEN, "hydra", 1).place(GOLD, "hydra", 2)
    named = game.choices(GREEN, "place")
    assert (len(named), "hydra" in named, game.view(GREEN).battle.hand) == (31, False, ())
    assert (game.board.armies[0].hand, game.board.armies[0].deck) == (7, 26)


def test_another_method_keeps_the_battlefields():
    game = Skirmish()
    game.do(GOLD, "declare_winner", winner="green")
    game.do(GOLD, "change_method", method="random")
    assert game.task == "turn up battlefield 1"


def test_23_24_d15_the_canyon_speaks_at_each_shot_and_red_may_shoot_again():
    game = Skirmish(["red"], sites=["canyon"]).put(GOLD, 1, "gold", "green").place(GREEN, "red", 1)
    assert game.board.reminders == ("Canyon: test for a shield of 3 or more after all modifiers",)
    assert "again" in game.shot("Hit").task
    assert "Red can earn its bonus again" in game.board.reminders[-1]
    assert (game.shot("Hit").stack(1, GOLD), game.can(GOLD, "place")) == ([], True)


def test_25_26_t30_d16_the_jungles_discard_is_face_up_and_comes_after_the_reshuffle():
    game = Skirmish(["hydra", "black"], sites=["jungle"]).place(GREEN, "black", 1)
    assert "face up" in game.board.reminders[0]
    army = game.army(GREEN)
    army.deck, army.unseen = [], army.deck
    game.rearranged().do(GREEN, "jungle_swap", dragon="hydra")
    assert (game.board.armies[0].discards, game.board.armies[0].hand) == (("hydra",), 7)
    assert "hydra" not in game.army(GREEN).deck + game.army(GREEN).hand


def test_27_the_lake_changes_nothing():
    game = Skirmish(["black"], sites=["lake"]).place(GREEN, "black", 1)
    assert game.board.reminders == ("Lake: no bonus and no penalty",)
    assert game.place(GOLD, "black", 2).board.reminders == ()


@pytest.mark.parametrize("site", ["ruins", "salt-flats"], ids=["28-29", "30-31"])
def test_d17_the_cards_are_reordered_in_private_after_any_shot(site):
    game = Skirmish(["black"], sites=[site]).put(GOLD, 1, "gold").place(GREEN, "black", 1)
    assert ("any shot comes first" in game.board.reminders[0], game.can(GREEN, "look_at_deck")) == (
        True,
        False,
    )
    game.army(GREEN).deck.reverse()
    top = game.rearranged().shot("Miss").army(GREEN).deck[:3]
    assert game.do(GREEN, "look_at_deck", cards=3).revealed
    game.do(GREEN, "reorder", order=["2", "0", "1"])
    assert game.army(GREEN).deck[:3] == [top[2], top[0], top[1]]
    assert [dragon for dragon in top if game.said(dragon.title()) and not game.said("You draw")] == []


def test_32_33_t30_d18_blood_is_discarded_for_free_to_draw_two_and_drop_one_of_those():
    game = Skirmish(["blood"])
    deck = game.army(GREEN).deck
    deck.sort(key=lambda dragon: dragon not in ("moon", "sun"))
    game.rearranged().do(GREEN, "discard_blood")
    assert game.do(GREEN, "draw_for_blood").revealed
    assert game.choices(GREEN, "drop") == ["moon", "sun"]
    game.do(GREEN, "drop", dragon="sun")
    army = game.board.armies[0]
    assert (army.hand, army.discards, army.face_down) == (8, ("blood",), 1)
    assert ("moon" in game.choices(GREEN, "place"), game.can(GOLD, "discard_blood")) == (True, False)


def test_34_35_36_a23_example_blood_is_a_fourth_adds_its_melee_and_then_stays():
    game = Skirmish(["blood"]).put(GREEN, 1, *THREE).put(GOLD, 1, *THREE).enter("blood", melee=2)
    assert game.choices(GREEN, "place") == ["blood"]
    game.place(GREEN, "blood", 1).place(GOLD, "black", 2)
    field = game.board.fields[0]
    assert (len(field.stacks[0].pieces), field.stacks[0].melee, field.leader) == (4, 2, "green")
    assert not game.can(GREEN, "discard_blood")


def test_34_three_more_fit_on_top_of_blood():
    game = Skirmish(["black"]).put(GREEN, 1, "blood", "gold", "gold")
    assert len(game.place(GREEN, "black", 1).stack(1, GREEN)) == 4


def test_37_d20_celestial_is_recalled_at_its_own_melee():
    game = Skirmish().put(GREEN, 1, "gold").put(GOLD, 2, "celestial").to_melee()
    assert game.board.reminders == ()
    assert "Gold's Celestial may use its ability" in game.resolve("green").board.reminders[0]


@pytest.mark.parametrize(
    ("dragon", "colour"),
    [("citrine", "yellow"), ("forest", "green"), ("ice", "blue"), ("ruby", "red")],
    ids=["38-t28", "39", "40", "41"],
)
def test_42_d21_a_gem_dragon_switches_the_moment_its_gem_changes_or_it_moves(dragon, colour):
    game, on = Skirmish([dragon], gems=[colour, "purple", "none"]).place(GREEN, dragon, 1), []
    id = game.piece(dragon, GREEN).id
    for verb, about, values in (
        ("change_battlefield", 1, {"site": "other", "gem": "purple"}),
        ("change_battlefield", 1, {"site": "other", "gem": colour}),
        ("move_dragon", id, {"to": "3-green"}),
        ("move_dragon", id, {"to": "1-green"}),
    ):
        game.do(GOLD, verb, about, **values)
        on.append(game.piece(dragon, GREEN).active)
    assert (on, len(game.said(" is on:")), len(game.said(" is off:"))) == ([False, True, False, True], 3, 2)


def test_43_t29_d22_deep_sea_lifts_a_covered_enemy_and_shoots_it_or_shoots_as_usual():
    def placed():
        return (
            Skirmish(["deep-sea"]).put(GOLD, 1, *THREE).put(GOLD, 2, "red", "red").place(GREEN, "deep-sea", 1)
        )

    assert list(placed().moves(GREEN)) == ["Lift Green from place 2", "Lift Gold from place 3"]
    game = placed().use(GREEN, "Lift Gold from place 3")
    assert (game.stack(1, GOLD), game.shot("Hit").stack(1, GOLD)) == (
        ["green", "brass", "gold"],
        ["green", "brass"],
    )
    (game := placed()).do(GREEN, "decline")
    assert game.shot("Hit").stack(1, GOLD) == ["gold", "green"]


def test_44_45_d23_d24_d25_example_earths_dragon_lands_on_top_and_neither_shoots_nor_is_placed():
    game = Skirmish(["earth"]).put(GOLD, 1, "star").put(GOLD, 2, "gold").put(GOLD, 3, *THREE)
    game.put(GREEN, 2, "platinum").enter("star", breath=3).place(GREEN, "earth", 1)
    assert list(game.moves(GREEN)) == ["Send Star to battlefield 2"]
    game.use(GREEN, "Send Star to battlefield 2")
    assert (game.stack(2, GOLD), game.task, game.can(GOLD, "place")) == (
        ["gold", "star"],
        "place a dragon",
        True,
    )


def test_46_hydras_ability_ends_with_its_defeat_or_a_winner():
    game = Skirmish(["black"]).put(GOLD, 1, "hydra").put(GREEN, 2, "hydra")
    assert game.piece("hydra", GOLD).active
    game.place(GREEN, "black", 1).shot("Hit").to_melee().resolve("green", "green")
    assert game.said("ability of") == [
        "The ability of Gold's Hydra ends",
        "The ability of Green's Hydra ends",
    ]


def test_47_d28_it_goes_on_through_a_tie_or_a_freeze():
    game = Skirmish().put(GOLD, 1, "hydra").put(GREEN, 1, "gold").put(GREEN, 2, "hydra")
    game.do(GREEN, "freeze", "2-0")
    game.to_melee().resolve("tie").lay()
    assert [game.piece("hydra", seat).active for seat in (GREEN, GOLD)] == [True, True]
    assert len(game.said("Hydra goes on")) == 2


def test_48_49_d26_example_moons_friend_lands_on_moon_and_may_shoot_but_is_not_placed():
    game = (
        Skirmish(["moon"])
        .put(GREEN, 2, "star", "gold")
        .put(GOLD, 1, "gold")
        .put(GOLD, 3, "red")
        .enter("moon")
    )
    game.place(GREEN, "moon", 1).use(GREEN, "Bring Star from battlefield 2")
    assert (game.stack(1, GREEN), game.task) == (["moon", "star"], "Green's Star may shoot at Gold's Gold")
    assert (game.shot("Hit").stack(1, GOLD), game.can(GOLD, "place")) == ([], True)


@pytest.mark.parametrize(("there", "placed"), [("brass", "platinum"), ("platinum", "brass")])
def test_50_platinum_is_metallic_for_brass(there, placed):
    game = Skirmish([placed]).put(GREEN, 1, there).place(GREEN, placed, 1)
    assert game.board.reminders == ("Platinum is Metallic, so it triggers Brass",)


def test_51_53_platinum_shoots_back_from_under_the_stack_and_its_hit_discards_the_attacker():
    game = Skirmish(["black"]).put(GOLD, 1, "platinum", "gold").place(GREEN, "black", 1).shot("Miss")
    assert game.shot("Hit", "shoot_back").stack(1, GREEN) == []
    assert (game.stack(1, GOLD), game.board.armies[0].discards) == (["platinum", "gold"], ("black",))


def test_52_t30_d29_platinum_answers_even_when_hit_and_both_may_fall():
    game = Skirmish(["black"]).put(GOLD, 1, "platinum").place(GREEN, "black", 1).shot("Hit")
    assert game.task == "Gold's Platinum may shoot back at Green's Black"
    assert (game.shot("Hit", "shoot_back").stack(1, GREEN), game.stack(1, GOLD)) == ([], [])


@pytest.mark.parametrize(("result", "draws"), [("Hit", True), ("Miss", False)])
def test_54_d30_shadow_draws_only_after_a_dragon_was_defeated_this_round(result, draws):
    game = Skirmish(["black"], ["shadow", "red"]).put(GOLD, 1, "gold")
    game.do(GOLD, "discard_dragon", dragon="red")
    assert (
        game.place(GREEN, "black", 1).shot(result).place(GOLD, "shadow", 2).can(GOLD, "draw_for_shadow")
        is draws
    )
    if draws:
        game.do(GOLD, "draw_for_shadow")
    assert game.board.armies[1].hand == 6 + draws


def test_55_56_d30_d31_shadow_takes_a_place_on_either_side_and_is_collected_even_after_a_tie():
    game = Skirmish(["shadow"]).put(GOLD, 1, *THREE).put(GOLD, 2, "gold", "green").enter("shadow")
    across = [o.about for o in game.referee.offers(GREEN) if o.verb == "place" and o.about.endswith("gold")]
    assert across == ["2-gold", "3-gold"]
    assert game.place(GREEN, "shadow", 2, GOLD).offer(GOLD, "place", "2-gold").blocked
    assert "Shadow's card says" in game.to_melee().resolve("gold").board.reminders[0]
    assert game.resolve("tie").stack(2, GOLD) == ["gold", "green"]
    assert ["shadow" in army.discards for army in game.board.armies] == [True, False]


def test_57_t29_d27_star_pulls_only_a_top_enemy_from_elsewhere_and_may_shoot_it():
    game = Skirmish(["star"]).put(GOLD, 1, "red", "red").put(GOLD, 2, *THREE).place(GREEN, "star", 1)
    assert list(game.moves(GREEN)) == ["Pull Brass from battlefield 2"]
    assert game.use(GREEN, "Pull Brass from battlefield 2").task == "Green's Star may shoot at Gold's Brass"
    assert game.shot("No shot", "hold_fire").stack(1, GOLD) == ["red", "red", "brass"]


@pytest.mark.parametrize(("seat", "field", "bites"), [(GOLD, 1, True), (GOLD, 2, False), (GREEN, 1, False)])
def test_58_sun_touches_only_the_rivals_shots_on_its_own_battlefield(seat, field, bites):
    game = Skirmish(["black"]).put(seat, field, "sun").put(GOLD, 1, "gold").place(GREEN, "black", 1)
    assert game.board.reminders == ("Gold's Sun affects this shot: see its card",) * bites


def test_59_d32_the_other_dragons_ability_and_shot_come_before_turtle_is_placed():
    game = Skirmish(["turtle", "star"]).put(GOLD, 2, "gold")
    game.do(GREEN, "bring_turtle")
    game.place(GREEN, "star", 1).use(GREEN, "Pull Gold from battlefield 2")
    assert not game.can(GREEN, "place_turtle")
    game.shot("Hit").do(GREEN, "place_turtle", 1)
    assert (game.stack(1, GREEN), game.can(GOLD, "place")) == (["star", "turtle"], True)


@pytest.mark.parametrize("decks", ["app", "table"])
@pytest.mark.parametrize("method", ["asymmetrical", "open", "closed", "random", "complete"])
def test_bots_finish_matches_with_every_dragon_accounted_for(method, decks):
    tally = simulate(GAME, {"match": "battlefields", "method": method, "decks": decks}, 3, 1)
    assert (tally.failures, tally.outcomes.total()) == ([], 3)


def test_a_table_from_before_the_game_had_a_pack_is_imported_exported_and_played_on(server):
    file = json.loads((ROOT / "tests/fixtures/draco-magi-closed-1.json").read_bytes())
    assert "pack" not in file
    table = Table.imported(server, Table.imported(server, json.dumps(file)).export())
    table.host.do("skip")
    table.host.do("record_winner", winner="gold")
    assert table.public.read()["status"] == "over"


def test_the_rounds_last_dragon_keeps_its_salt_flats_ruling_and_a_drawn_one_can_be_placed():
    game = Skirmish(["black"], sites=["salt-flats"])
    for seat, kept in ((GREEN, 1), (GOLD, 0)):
        army = game.army(seat)
        army.unseen, army.hand = army.hand[kept:], army.hand[:kept]
    game.rearranged().place(GREEN, "black", 1)
    assert (game.board.stage, "Salt Flats" in game.board.reminders[0]) == ("melee", True)
    game.do(GREEN, "draw_dragon")
    game.do(HOST, "extra_placement")
    assert (game.board.stage, game.task) == ("command", "place a dragon")


def test_a_draw_from_a_real_deck_cannot_be_undone_either():
    assert Skirmish(decks="table").do(GREEN, "draw_dragon").revealed


def test_a_rewind_leaves_an_entered_dragon_in_my_box(own_server):
    table = Table.started(own_server, match="battlefields", method="random")
    table.host.do("enter_dragon", "white", breath=1, shield=1, melee=9, text="")
    table.host.do("rewind", before=table.host.choices("rewind")[0])
    later = Table.started(own_server, match="battlefields", method="random")
    assert later.public.view["battle"]["faces"]["white"]["numbers"] == [1, 1, 9]


def drafted(**options):
    """Each has picked the first ten Specials, which include Blood and Citrine."""
    game = Skirmish(method="open", **options)
    for dragon in SPECIALS[:10]:
        for seat in (GOLD, GREEN):
            game.do(seat, "pick", dragon=dragon.value)
    return game.lay("red", "blue", "green")


@pytest.mark.parametrize("pile", ["deck", "hand", "discards", "unseen"])
def test_a_pick_that_the_host_replaces_during_a_match_is_exchanged_where_it_lies(pile):
    game = drafted()
    army = game.army(GREEN)
    (army.deck if "blood" in army.deck else army.hand).remove("blood")
    getattr(army, pile).append("blood")
    game.rearranged().do(HOST, "replace_pick", "green", old="blood", new="white")
    assert "white" in getattr(game.army(GREEN), pile)


@pytest.mark.parametrize("decks", ["app", "table"])
def test_a_pick_is_replaced_only_once_it_has_left_the_battlefield(decks):
    game = drafted(decks=decks)
    if decks == "app":
        vars(game.army(GREEN)).update(deal_from(vars(game.army(GREEN)), ["citrine"]))
    game.rearranged().place(GREEN, "citrine", 1)
    with pytest.raises(Malformed, match="Take out"):
        game.do(HOST, "replace_pick", "green", old="citrine", new="white")
    game.do(HOST, "defeat", game.piece("citrine", GREEN).id)
    game.do(HOST, "replace_pick", "green", old="citrine", new="white")
    assert game.board.armies[0].discards == ("white",)


def test_copies_of_one_dragon_are_told_apart_by_where_they_lie():
    game = Skirmish(["moon"]).put(GREEN, 1, "gold", "red", "gold").place(GREEN, "moon", 2)
    assert [offer.label for offer in game.referee.offers(GOLD) if offer.verb == "defeat"] == [
        "Green's Gold (battlefield 1, place 3) is defeated",
        "Green's Red is defeated",
        "Green's Gold (battlefield 1, place 1) is defeated",
        "Green's Moon is defeated",
    ]
    assert list(game.moves(GREEN)) == [
        "Bring Gold from place 3 at battlefield 1",
        "Bring Red from battlefield 1",
        "Bring Gold from place 1 at battlefield 1",
    ]


def test_copies_on_top_of_a_deck_are_different_choices():
    game = Skirmish(["moon"])
    game.army(GREEN).deck.sort(key=lambda dragon: dragon != "red")
    game.rearranged().do(GREEN, "look_at_deck", cards=2)
    assert [choice.label for choice in game.offer(GREEN, "reorder").fields[0].choices] == ["Red", "Red 2"]
