"""Blast."""

from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST
from tests.games.descent.tables import BO


def test_blast_hits_both_sides_within_its_radius_and_can_be_aimed_at_an_empty_space():
    game = Mapped("1...B.B", ".....2.", monsters=BEAST).declare()
    blank = {field.name: field.default for field in game.offer(BO, "enter_treasure").fields}
    game.do(BO, "enter_treasure", **blank | {"name": "Wand", "kind": "magic", "abilities": "Blast 1"})
    game.put("m1", 4, 1)
    assert game.notes(BO, "attack_area")["5,0"].endswith("×3")
    assert len(game.aim_at("5,0", verb="attack_area").view().attack.targets) == 3
