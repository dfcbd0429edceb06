"""Every stop of the tour, with names of twelve letters. `test_double_taps` walks it with the longest."""

from functools import partial

import ifaddr
import pytest

from tests.browser.layout import LAYOUT_FAULTS
from tests.browser.other_language import unmarked_at
from tests.browser.tour import LEGS
from tests.support.browser import AT_REST, PHONE, accessibility_faults
from tests.support.legibility import TWELVE_LETTERS, illegible

TYPED = (
    *(*TWELVE_LETTERS, f"{TWELVE_LETTERS[0]} 2", "Ann", "Bo", "Cy", "Di", "Dee", "Ed", "Eli", "Flo", "Bot 1"),
    *(
        "Benedikt",
        "Christopher",
        "Gargoyles",
        "Long sword",
        "Its own text",
        "The Ashen Gate",
        "Find both keys",
        "Open the gate",
    ),
    *("Leave by the stairs", "The flooded crypt", "Black water laps at the steps. Bones stir", "Key!"),
    *(adapter.nice_name for adapter in ifaddr.get_adapters()),
)
"""What the tour types or its tables' programs send, and what this machine calls its network adapters."""


@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_is_accessible_translatable_and_legible_in_both_themes(own_room, leg, pytestconfig):
    faults, judged = {}, set()
    for name, page in leg(own_room, TWELVE_LETTERS[:2]):
        target_sizes = pytestconfig.getoption("thorough") or page not in judged
        judged.add(page)
        page.wait_for_function(AT_REST, polling=40)
        faults[f"{name} in the pseudo-locale"] = unmarked_at(page, own_room.server, TYPED)
        looks = illegible(page, LAYOUT_FAULTS, name, partial(accessibility_faults, target_sizes=target_sizes))
        faults |= {f"{name}, {look}": found for look, found in looks.items()}
    assert {where: found for where, found in faults.items() if found} == {}


def test_the_inspection_would_notice_a_fault(room):
    page = room.device(PHONE, "/")
    page.get_by_role("button").first.evaluate(
        "button => { button.textContent = ''; button.style.width = '900px' }"
    )
    assert "button-name" in accessibility_faults(page)[0]
    page.locator("h1").evaluate("title => title.style.cssText = 'width: 3rem'")
    page.locator("p.quiet").evaluate("line => line.style.cssText = 'color: #444; background: #333'")
    page.locator("label").first.evaluate("line => line.style.cssText = 'overflow: hidden; height: 5px'")
    looks = illegible(page, LAYOUT_FAULTS, "code-phone", accessibility_faults)
    assert "button-name" in " ".join(looks["dark-normal"])
    for look in ("dark-normal", "light-largest"):
        for fault in ("scrolls sideways", "cut:", "broken: “Night”", "color-contrast"):
            assert fault in " ".join(looks[look])
