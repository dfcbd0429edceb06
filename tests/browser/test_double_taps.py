"""The tour once more, with the longest names: every stop fits, and no double tap acts twice."""

import pytest

from tests.browser.layout import LONGEST_NAMES, misfits
from tests.browser.tour import LEGS, afterwards
from tests.support.double_taps import DoubleTapper, Met


@pytest.mark.parametrize("leg", LEGS)
def test_every_stop_fits_and_a_double_tap_acts_once_on_every_kind_of_control(own_room, leg, shared_folder):
    own_room.painted = False
    tapper, faults = DoubleTapper(own_room, Met(shared_folder / "met.txt")), {}
    for name, page in leg(own_room, LONGEST_NAMES):
        faults |= misfits(name, page)
        if not name.endswith("-tv"):
            tapper.try_all(name, page)
    print(len(tapper.tried), "double taps; out of reach:", tapper.missed)
    assert faults == {}
    assert not tapper.faults, "\n".join(tapper.faults)
    # The TV's own screen has no controls, and that leg stops only there.
    if leg is not afterwards:
        assert len(tapper.missed) < len(tapper.tried) / 10, tapper.missed
        assert any(sent for _, sent in tapper.tried)
