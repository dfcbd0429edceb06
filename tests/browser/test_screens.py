import ifaddr
import pytest

from tests.browser.other_language import unmarked_at
from tests.browser.tour import LEGS, on_its_side
from tests.support.browser import AT_REST, PHONE, accessibility_faults

LONGEST_NAMES = ("Wilhelmina Montgomery-Featherstonehaugh", "W" * 40)
TYPED = (
    *(*LONGEST_NAMES, f"{LONGEST_NAMES[0][:38]} 2", "Ann", "Bo", "Cy", "Di", "Dee", "Ed", "Eli", "Flo"),
    *(
        "Benedikt",
        "Christopher",
        "Gargoyles",
        "Long sword",
        "Draconic skill 26",
        "Its own text",
        "The Ashen Gate",
        "Find both keys",
        "Open the gate",
    ),
    *("Leave by the stairs", "The flooded crypt", "Black water laps at the steps. Bones stir", "Key!"),
    *(adapter.nice_name for adapter in ifaddr.get_adapters()),
)
"""What the tour types or its tables' programs send, and what this machine calls its network adapters."""

LAYOUT_FAULTS = """name => {
    const root = document.documentElement, faults = [];
    if (root.scrollWidth > root.clientWidth) faults.push("scrolls sideways");
    if (document.querySelector(".handset, .television") && root.scrollHeight > innerHeight) faults.push("scrolls");
    for (const each of document.querySelectorAll("button, .button, .card, .side, .join, h1")) {
        const box = each.getBoundingClientRect(), what = each.outerHTML.slice(0, 80);
        if (!each.checkVisibility({visibilityProperty: true})) continue;
        const swiped = each.closest(".hand:has(> :nth-child(9))");
        if (!swiped && (box.right > root.clientWidth + 1 || box.left < -1)) faults.push(`off the side: ${what}`);
        if (name.endsWith("-tv") && box.bottom > innerHeight) faults.push(`off the bottom: ${what}`);
        const isTarget = each.matches("button, .button, label.card") && !each.matches(":active, [data-busy]");
        if (name.endsWith("-phone") && isTarget && Math.min(each.offsetWidth, each.offsetHeight) < 44) faults.push(`small: ${what}`);
    }
    for (const each of document.querySelectorAll(".seats .name")) {
        if (each.checkVisibility() && each.clientWidth < Math.min(40, each.scrollWidth)) faults.push(`squeezed: ${each.textContent}`);
    }
    for (const each of document.querySelectorAll("textarea, select, input:not([type=radio], [type=checkbox], [type=file], [type=hidden])")) {
        if (name.endsWith("-phone") && parseFloat(getComputedStyle(each).fontSize) < 16) faults.push(`would zoom: ${each.name}`);
    }
    if (name.endsWith("-tv") && document.querySelector("#live :is(a, button, input)")) faults.push("has controls");
    return faults;
}"""

SIDEWAYS_FAULTS = """({left, bottom}) => {
    const faults = [], root = document.querySelector("dialog[open]") ?? document;
    for (const each of root.querySelectorAll("button, .button, .card, h1, h2, .prompt")) {
        if (!each.checkVisibility({visibilityProperty: true}) || each.closest(".hand")) continue;
        const box = each.getBoundingClientRect(), what = each.outerHTML.slice(0, 80);
        if (box.left < left - 1 || box.right > innerWidth - left + 1) faults.push(`under the notch: ${what}`);
        const scrolls = each.closest(".stage, .sheet-body, .trades, .stone-faces, .told, #hand") || !each.closest(".handset");
        const end = Math.min(innerHeight - bottom, each.closest(".thumb")?.getBoundingClientRect().bottom ?? Infinity);
        if (!scrolls && box.bottom > end + 1) faults.push(`off the bottom: ${what}`);
    }
    const stage = document.querySelector(".play .play > .stage");
    if (stage?.clientHeight < 0.7 * innerHeight) faults.push("the stage is a strip");
    return faults;
}"""


def when_on_its_side(page):
    found = []
    for insets in on_its_side(page):
        found += page.evaluate(LAYOUT_FAULTS, "sideways-phone") + page.evaluate(SIDEWAYS_FAULTS, insets)
    return found


def when_zoomed(page):
    """At 200% a window has half its width and height."""
    size = page.viewport_size
    page.set_viewport_size({side: pixels // 2 for side, pixels in size.items()})
    found = page.evaluate(LAYOUT_FAULTS, "")
    page.set_viewport_size(size)
    return [fault for fault in found if fault != "scrolls"]


@pytest.mark.parametrize("leg", LEGS)
def test_every_screen_is_accessible_translatable_and_fits_with_the_longest_names(own_room, leg, pytestconfig):
    faults, judged = {}, set()
    for name, page in leg(own_room, LONGEST_NAMES):
        slow_rules = pytestconfig.getoption("thorough") or page not in judged
        judged.add(page)
        page.wait_for_function(AT_REST, polling=40)
        if found := page.evaluate(LAYOUT_FAULTS, name) + accessibility_faults(page, slow_rules):
            faults[name] = found
        if found := unmarked_at(page, own_room.server, TYPED):
            faults[f"{name} in the pseudo-locale"] = found
        if name.endswith("-laptop") and (found := when_zoomed(page)):
            faults[f"{name} at 200%"] = found
        if name.endswith("-phone") and (found := when_on_its_side(page)):
            faults[f"{name} on its side"] = found
    assert faults == {}


def test_the_inspection_would_notice_a_fault(room):
    page = room.device(PHONE, "/")
    page.get_by_role("button").evaluate("button => { button.textContent = ''; button.style.width = '900px' }")
    assert "button-name" in accessibility_faults(page)[0]
    assert "scrolls sideways" in page.evaluate(LAYOUT_FAULTS, "code-phone")
