import pytest

from tests.browser.tour import LEGS, afterwards
from tests.support.double_taps import DoubleTapper


@pytest.mark.parametrize("leg", [leg for leg in LEGS if leg is not afterwards])
def test_a_double_tap_acts_once_on_every_kind_of_control_at_every_stop(own_room, leg):
    """The TV has no controls, and the last leg stops only there."""
    own_room.painted = False
    tapper = DoubleTapper(own_room)
    for name, page in leg(own_room):
        if not name.endswith("-tv"):
            tapper.try_all(name, page)
    print(len(tapper.tried), "double taps; out of reach:", tapper.missed)
    assert not tapper.faults, "\n".join(tapper.faults)
    assert len(tapper.missed) < len(tapper.tried) / 10, tapper.missed
    assert any(sent for _, sent in tapper.tried)
