"""What traps do."""

import pytest

from tests.games.descent.situations import at_a_door, holding, trapped, two_rooms
from tests.games.descent.tables import BO, ENH, LORD, DescentGame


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


def test_nobody_acts_past_a_pending_trap_or_web():
    game = at_a_door("paralyzing-gas").add().play("paralyzing-gas")
    assert game.offer(BO, "travel").blocked == "First Bo must roll against Paralyzing Gas."
    assert (game.can(BO, "move"), game.roll("blank").can(BO, "move")) == (False, True)
    assert not DescentGame().adjust(web=1).declare().can(BO, "move")


def test_door_and_chest_traps_find_their_victims_on_the_map():
    game = two_rooms(hand=["explosive-door"], threat=9, players=4).put("h3", 2, 1).declare()
    game.do(BO, "open_door")
    assert game.play("explosive-door").said("catches") == ["Explosive Door catches Grey Ker, Silhouette"]
    game = trapped("mimic", "1C..").declare().go("1,0")
    game.do(BO, "open_chest")
    assert game.play("mimic").spaces(LORD, "place_monster") == {(0, 0), (2, 0)}
