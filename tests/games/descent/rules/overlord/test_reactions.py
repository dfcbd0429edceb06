"""Cards in a hero's turn."""

from tests.games.descent.situations import at_a_door, holding
from tests.games.descent.tables import BO, ENH, LORD, DescentGame


def test_traps_cost_threat_and_are_limited_to_one_for_each_thing_that_a_hero_does():
    game = holding("spiked-pit", "spiked-pit", threat=40).declare().play("spiked-pit")
    game.do(LORD, "name_victims", victims="h1")
    assert (game.roll("blank").hero.wounds, game.standing.threat, game.playable()) == (12, 37, [])
    game.do(BO, "move", spaces=1)
    game.play("spiked-pit").do(LORD, "name_victims", victims="h1")
    assert (game.roll(ENH).hero.wounds, game.hero.states) == (10, ("In a pit",))


def test_a_door_trap_can_be_played_only_until_that_hero_acts_again():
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


def test_the_dodge_card_re_rolls_a_heros_dice_before_the_spend():
    game = holding("dodge", gear=["sword"]).add().declare().attack()
    assert game.playable() == []
    game.roll("0/4", "0/3").play("dodge").do(LORD, "reroll", dice=["0"])
    assert "a miss" in game.roll("miss").log[-1]


def test_dodge_is_never_paid_for_nothing():
    assert holding("dodge").add().declare("run").playable() == []
    armed = holding("dodge").add()
    armed.do(LORD, "arm", card="dodge")
    assert armed.declare().attack().roll("miss").standing.threat == 30
    trenloe = DescentGame("trenloe-the-strong", hand=["dodge"], threat=2).add().declare().attack().roll("0/4")
    trenloe.do(BO, "reroll", dice=[])
    assert trenloe.playable() == []
