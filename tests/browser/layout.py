"""Whether a screen fits: as it is, zoomed, and on a phone's side."""

from tests.browser.tour import on_its_side
from tests.support.browser import AT_REST

LONGEST_NAMES = ("Wilhelmina Montgomery-Featherstonehaugh", "W" * 40)
LAYOUT_FAULTS = """name => {
    const root = document.documentElement, faults = [];
    if (root.scrollWidth > root.clientWidth) faults.push("scrolls sideways");
    if (document.querySelector(".phone-screen, .television") && root.scrollHeight > innerHeight) faults.push("scrolls");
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
        const scrolls = each.closest(".stage, .sheet-body, .trades, .stone-faces, .attack-summary, #hand") || !each.closest(".phone-screen");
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


def misfits(name, page):
    page.wait_for_function(AT_REST, polling=40)
    faults = {name: page.evaluate(LAYOUT_FAULTS, name)}
    if name.endswith("-laptop"):
        faults[f"{name} at 200%"] = when_zoomed(page)
    if name.endswith("-phone"):
        faults[f"{name} on its side"] = when_on_its_side(page)
    return {where: found for where, found in faults.items() if found}
