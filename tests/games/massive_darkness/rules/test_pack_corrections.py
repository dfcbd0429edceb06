"""What follows when the host corrects the pack."""

from gamenight.engine import HOST
from tests.support.quest import GAME, Quest


def test_a_correction_reaches_what_was_made_from_the_old_number():
    game = Quest(pack=GAME.built_in_pack())
    game.do(1, "spawn_cultists")
    game.do(2, "edit_hero", name="Bo", hero_class="none", max_health=5, max_mana=4)
    for key, value in {"hero-health": 12, "bag-common": 20, "lifebringers-1": 3}.items():
        game.do(HOST, "correct_entry", f"numbers.{key}", value=value)
    game.do(HOST, "correct_entry", "cultists.1", health=5)
    view = game.view()
    assert (game.each("health"), view.bag[0][1], view.clock.lifebringers, view.enemies[0].left) == (
        [12, 5],
        20,
        3,
        15,
    )
    game.to_darkness(1)
    for effect, bag in (("rare-treasure", [20, 6, 0]), ("epic-treasure", [20, 5, 1]), ("mobs", [20, 5, 0])):
        game.do(HOST, "correct_entry", "spaces.2", effect=effect)
        assert [count for _, count in game.view().bag] == bag
