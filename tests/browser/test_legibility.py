"""Nothing that somebody needs is cut, or too faint to read. Running this file also photographs each look:

python -m tests.browser.test_legibility FOLDER LEG ...
"""

import sys
from pprint import pprint
from tempfile import TemporaryDirectory

import pytest

from tests.browser.tour import LEGS
from tests.support.browser import PHONE, Room, chromium
from tests.support.legibility import TWELVE_LETTERS, illegible
from tests.support.server import Server


@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_can_be_read_whole_in_both_themes_and_with_the_largest_text(own_room, leg):
    faults = {name: found for name, page in leg(own_room, TWELVE_LETTERS[:2]) if (found := illegible(page))}
    assert faults == {}


def test_the_check_would_notice_a_fault(room):
    page = room.device(PHONE, "/")
    page.get_by_role("button").evaluate(
        "button => button.style.cssText = 'overflow: hidden; width: 1rem; min-width: 0; padding: 0'"
    )
    page.locator("h1").evaluate("title => title.style.cssText = 'width: 3rem; color: #444; background: #333'")
    faults = " ".join(illegible(page)["dark-normal"])
    assert ("cut:" in faults, "broken: “Night”" in faults, "color-contrast" in faults) == (True, True, True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chromium() as browser, Server(folder) as server:
        for leg in [leg for leg in LEGS if leg.__name__ in sys.argv[2:]]:
            room = Room(browser, server)
            for name, page in leg(room, TWELVE_LETTERS[:2]):
                path = f"{sys.argv[1]}/{name}"
                if found := illegible(
                    page, lambda look, page=page, path=path: page.screenshot(path=f"{path}-{look}.png")
                ):
                    pprint({name: found}, width=200)
            room.close()
