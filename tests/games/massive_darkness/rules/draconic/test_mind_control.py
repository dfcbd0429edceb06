"""Mind Control."""

from tests.games.massive_darkness.draconic_track import manipulating
from tests.support.quest import MIND


def test_mind_control_attacks_another_hero_in_the_zone():
    game = manipulating(1, MIND)
    game.do(1, "enter_claws", claws=1)
    assert game.heroes[0].skills[0].reminder.startswith("Attack another hero in your Zone")
    assert (game.can(1, "resolve_drawback"), game.can(1, "resolve_plain")) == (True, False)


def test_mind_control_has_no_shadow_die_no_skills_and_no_mana():
    reminder = manipulating(1, MIND).heroes[0].skills[0].reminder
    assert all(words in reminder for words in ("out the Shadow die", "no skill or ability", "no Mana"))
