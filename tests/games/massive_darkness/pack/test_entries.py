"""The pack's kinds of entry."""

from tests.support.quest import GAME


def test_a_pack_pinned_before_darkbringer_takes_its_kinds_from_the_built_in_one():
    older = {
        k: v
        for k, v in GAME.built_in_pack().model_dump(mode="json").items()
        if k not in ("bosses", "enemies")
    }
    assert len(GAME.read_pack(older).enemies) == 48
