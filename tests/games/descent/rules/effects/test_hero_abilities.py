"""The abilities that are a button, a familiar, or a matter of the map."""

from tests.games.descent.cards import buttons, can_use, give, life, use
from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, dice, left
from tests.games.descent.tables import BO, CY, LORD, DescentGame

OWN = ""


def actions(game):
    return [choice.value for offer in buttons(game, OWN) for choice in offer.fields[0].choices]


def test_grey_ker_changes_to_any_action_that_fits_what_he_has_done():
    game = DescentGame().add("giant").declare("run")
    assert actions(game) == ["battle", "advance", "ready"]
    game.do(BO, "move", spaces=3)
    assert actions(game) == ["advance", "ready"]
    assert left(use(game, OWN, action="advance")) == (1, 1)
    assert actions(game.hit(1, game.figures[0].id, BO)) == []
    game = DescentGame().add("giant").declare("advance")
    assert left(use(game.hit(1, game.figures[0].id, BO), OWN, action="battle")) == (0, 1)


def test_grey_ker_keeps_an_action_on_which_an_order_or_a_card_rests():
    assert actions(DescentGame().order("aim")) == []
    assert actions(use(give(DescentGame(), "knight").declare("battle"), "Knight")) == []


def test_red_scorpion_trades_1_fatigue_for_1_wound_or_the_reverse_once_as_her_turn_starts():
    def tired():
        return DescentGame("red-scorpion").adjust(wounds=-2, fatigue=-2)

    assert (life(use(tired(), OWN, 0)), life(use(tired().declare(), OWN, 1))) == ((11, 1), (9, 3))
    assert not buttons(use(tired(), OWN).declare(), OWN)
    assert buttons(tired().adjust(wounds=-9), OWN)[1].blocked.code == "last_wound"


def test_silhouette_pays_2_fatigue_at_any_time_to_change_her_order():
    assert not can_use(DescentGame("silhouette"), OWN)
    game = use(DescentGame("silhouette").order("aim").overlords_turn(), OWN, order="guard")
    assert (game.hero.order, life(game)) == ("guard", (12, 3))


def test_pico_gives_his_die_to_whoever_carries_him_and_changes_hands_for_2_points():
    game = DescentGame("ronan-of-the-wild").add("giant").declare()
    game.do(BO, "hand_over_pico", to="h2")
    assert (left(game), dice(game.attack())) == ((3, 1), ["red", "black"])
    game.roll("miss").do(BO, "end_turn")
    assert (dice(game.declare(hero="h2").attack(seat=CY)), game.view().heroes[1].states) == (
        ["red", "black", "black"],
        ("Pico",),
    )


def test_skye_has_speed_5_and_an_enemy_beside_her_has_1_armor_less_and_cannot_aim_or_dodge():
    game = Mapped("1B....B", sheets=["vyrah-the-falconer"], monsters=BEAST, hand=["aim", "dodge"], threat=9)
    near = game.on(1, 0)
    assert game.declare().hero.familiars[0].points == 5
    assert game.aim_at(near).view().attack.targets[0].armor == 1
    assert game.roll("2/2").playable() == []
    game.finish().end_heroes().do(LORD, "collect")
    game.do(LORD, "activate", target=near)
    assert "aim" not in game.playable()
    game.do(LORD, "activate", target=game.on(6, 0))
    assert "aim" in game.playable()


def test_steelhorns_attacks_at_the_end_of_a_run_only_if_it_was_straight():
    def run(*spaces):
        game = Mapped("1...B", ".....", sheets=["steelhorns"], monsters=BEAST).declare("run")
        for space in spaces:
            game.go(space)
        return game.can(BO, "attack")

    assert (run("3,0"), run("1,0", "3,0"), run("3,1"), run("1,1", "3,0")) == (True, True, False, False)


def test_grey_kers_new_action_brings_its_cards():
    game = give(DescentGame(), "relentless").adjust(fatigue=-2).declare("run")
    assert (life(use(game, OWN, action="advance")), actions(game)) == ((12, 4), [])
