"""Asks Chromium whether a space changes what a player sees."""

import re
from collections import defaultdict
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from scripts.programs import find_chromium

_MEASURE = """() => Object.fromEntries([...document.querySelectorAll("[data-measured]")].map((element) => {
    const undo = [];
    for (let outer = element; outer; outer = outer.parentElement) {
        const was = outer, style = was.style.cssText, hidden = was.hidden, open = was.open;
        undo.push(() => Object.assign(was, { hidden, open }).style.cssText = style);
        Object.assign(was, { hidden: false, open: true });
        if (getComputedStyle(was).display === "none") was.style.setProperty("display", "block", "important");
    }
    const origin = element.getBoundingClientRect();
    const boxes = [element, ...element.querySelectorAll("*")].map((part) => {
        const box = part.getBoundingClientRect();
        return box.width || box.height ? [box.x - origin.x, box.y - origin.y, box.width, box.height] : [];
    });
    const seen = [element.innerText, boxes.flat().map(Math.round)];
    undo.forEach((step) => step());
    return [element.dataset.measured, seen];
}))"""


def visible(findings, old_static, new_static, whole_pages):
    """Those that change an element's text or boxes. A fragment takes its head from one of `whole_pages`."""
    by_page = defaultdict(list)
    for finding in findings:
        by_page[finding.request].append(finding)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])
        tabs = [_tab(browser, static) for static in (old_static, new_static)]
        shown = []
        for request, found in by_page.items():
            old, new = (
                _measured(tab, [f.difference.spots[side] for f in found], whole_pages[request][side])
                for side, tab in enumerate(tabs)
            )
            shown += [
                finding for finding, was, now in zip(found, old, new, strict=True) if was != now or not was
            ]
        browser.close()
    return shown


def _tab(browser, static):
    """Every request is answered from the checkout's own files."""

    def answer(route):
        file = static / urlsplit(route.request.url).path.removeprefix("/static/")
        if file.is_file() and file.suffix != ".js":
            route.fulfill(path=file)
        else:
            route.fulfill(body="", content_type="text/html")

    tab = browser.new_page(reduced_motion="reduce")
    tab.route("**/*", answer)
    tab.goto("http://gamenight.test/")
    return tab


def _measured(tab, spots, whole_page):
    html = spots[0].html
    for offset in sorted({spot.offset for spot in spots} - {0}, reverse=True):
        html = f'{html[:offset]} data-measured="{offset}"{html[offset:]}'
    if "<body" not in html:
        head = re.match(r".*?<body[^>]*>", whole_page, re.DOTALL)[0]
        html = f'{head}<div id="live" data-measured="0">{html}</div>'
    is_phone = re.search(r'<body[^>]*class="(phone|door)', html)
    tab.set_viewport_size({"width": 360, "height": 640} if is_phone else {"width": 1280, "height": 720})
    tab.set_content(html)
    tab.evaluate("document.fonts.ready.then(() => {})")
    seen = tab.evaluate(_MEASURE)
    return [seen.get(str(spot.offset)) for spot in spots]
