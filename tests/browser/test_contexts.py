"""A test's devices may have served another test, which must not show."""

import pytest

from tests.support.browser import PHONE

STORED = "[document.cookie, localStorage.length, sessionStorage.length, innerWidth]"


def test_a_context_is_lent_again_with_nothing_of_the_last_test(room):
    page = room.device(PHONE, "/")
    at_first = page.evaluate(STORED)
    page.evaluate("document.cookie = localStorage.left = sessionStorage.left = 'left=behind'")
    page.set_viewport_size({"width": 500, "height": 500})
    room.close()
    again = room.device(PHONE, "/")
    assert again.context is page.context
    assert again.evaluate(STORED) == at_first
    own, room.url = room.url, f"{room.url}/t/"
    again.goto(f"{own}/credits")
    assert f"{own}/credits" in room.faults
    again.close()
    room.faults.clear()


@pytest.mark.parametrize(
    "alter",
    [
        lambda page: page.clock.install(),
        lambda page: page.context.set_offline(True),
        lambda page: page.context.on("request", print),
    ],
    ids=["clock", "offline", "listener"],
)
def test_a_context_that_a_test_has_altered_is_not_lent_again(room, alter):
    alter(page := room.device(PHONE))
    room.close()
    assert room.device(PHONE).context is not page.context
