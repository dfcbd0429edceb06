"""A monster's activation."""

import pytest

from tests.games.descent.maps import Mapped, thing
from tests.games.descent.situations import holding, monster_turn
from tests.games.descent.tables import BO, LORD, DescentGame


def test_an_activating_monster_is_reminded():
    lines = " ".join(DescentGame().add("dragon").overlords_turn().activate().view().activation.reminders)
    assert "fills 6 spaces, free of enemies and obstacles" in lines
    assert "cannot end its move on a glyph" in lines


def test_monsters_activate_one_at_a_time_with_their_speed_and_one_attack():
    game = holding("skeleton-patrol").add(normals=2).overlords_turn().activate()
    assert (game.view().activation.movement, "skeleton-patrol" in game.playable()) == (4, False)
    assert not game.attack(seat=LORD).roll("miss", "0/3").can(LORD, "attack")
    assert ([m.acted for m in game.figures], len(game.choices(LORD, "activate"))) == ([True, False], 1)
    assert DescentGame().add("manticore").overlords_turn().activate().view().activation.attacks == 2


@pytest.mark.parametrize(("masters", "allowance"), [(0, (0, 0, False)), (1, (4, 1, True))])
def test_a_stunned_monster_does_nothing_and_a_master_one_thing(masters, allowance):
    game = DescentGame().add("manticore", 1 - masters, masters)
    game.do(BO, "mark_monster", target=game.figures[0].id, counter="stun", by=1)
    active = game.overlords_turn().activate().view().activation
    assert ((active.movement, active.attacks, active.either), game.tokens(game.figures[0])) == (allowance, {})


def test_a_monster_moves_up_to_its_speed_and_attacks_once():
    game = monster_turn("M....1")
    assert (game.reach(LORD), game.can(LORD, "attack")) == ({f"{n},0": str(n) for n in (1, 2, 3, 4)}, False)
    game.go("4,0", LORD).aim_at("h1", LORD).roll("miss", "1/1")
    assert (game.can(LORD, "move"), game.can(LORD, "attack")) == (False, False)


def test_the_final_foe_cannot_be_stunned():
    game = Mapped("1.", things=[thing("monster", 1, 0, card="beastman", foe="Old Tusk")])
    game.do(LORD, "mark_monster", target="m1", counter="stun", by=1)
    assert game.overlords_turn().activate().can(LORD, "attack")
