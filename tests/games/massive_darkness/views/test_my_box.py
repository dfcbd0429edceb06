"""The tracks' forms on the My box page."""

from tests.games.massive_darkness.views.screens import PRESENTER
from tests.support.quest import GAME


def test_both_halves_of_the_track_share_one_form_and_other_kinds_have_none():
    forms = {kind: PRESENTER.box.track(kind, GAME.built_in_pack()) for kind in ("icons", "spaces", "skills")}
    assert (len(forms["icons"]), forms["skills"]) == (13, [])
    assert forms["icons"] == forms["spaces"]


def test_a_boss_track_has_twelve_blanks_whatever_its_length():
    assert [blank.default for blank in PRESENTER.box.boss_track("-, 2, J")] == ["-", "2", "J", *[None] * 9]
