"""The lobby's options."""

import pytest

from gamenight.engine.refusals import Malformed
from tests.support.quest import GAME, Quest


@pytest.mark.parametrize("mode", ["one-shot", "own-campaign"])
def test_the_draconic_rules_are_optional_in_any_quest(mode):
    game = Quest(pack=GAME.built_in_pack(), mode=mode, draconic=False).to_darkness(14)
    assert [space.icons for space in game.view().track] == [None] * 13
    assert not any(
        word in line for line in game.log for word in ("Nightmare", "Manipulation", "Mark", "skill")
    )
    assert Quest(mode=mode).view().clock.nightmare_in == 5


@pytest.mark.parametrize("options", [{"quest": quest} for quest in "abcde"] + [{"mode": "campaign"}])
def test_the_boxs_five_quests_need_the_draconic_rules(options):
    with pytest.raises(Malformed, match="quests A to E need the Draconic rules"):
        Quest(draconic=False, **options)
    assert "draconic" not in [setting.field.name for setting in GAME.settings(GAME.read_options(options))]
