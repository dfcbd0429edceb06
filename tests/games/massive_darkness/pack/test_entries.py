"""The pack's kinds of entry."""

from tests.support.quest import GAME


def test_a_pack_pinned_before_darkbringer_takes_its_kinds_from_the_built_in_one():
    older = {
        k: v
        for k, v in GAME.built_in_pack().model_dump(mode="json").items()
        if k not in ("bosses", "enemies")
    }
    assert len(GAME.read_pack(older).enemies) == 48


def test_a_table_that_began_with_a_shorter_track_keeps_it():
    older = GAME.built_in_pack().model_dump(mode="json")
    del older["spaces"]["13"], older["icons"]["13"], older["mobs"]
    older["spaces"]["3"]["effect"] = "mobs"
    pack = GAME.read_pack(older)
    assert (len(pack.spaces), len(pack.icons), pack.spaces["3"].effect, len(pack.mobs)) == (
        12,
        12,
        "mobs",
        24,
    )
