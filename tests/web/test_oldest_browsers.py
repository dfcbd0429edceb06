"""Our files keep clear of what iOS 16.0, Firefox 121 or Samsung Internet 22 lacks.

The versions are from MDN's browser-compat-data 8.1.9. The browser tests' phones run without the rest.
"""

import re

import pytest

from gamenight.resources import STATIC, TEMPLATES
from gamenight.web.rendering.markup import keyboard

# Each has a pattern, and a use that the pattern must find.
STYLES = {
    "mixed or relative colours": (
        r"color-mix\(|light-dark\(|\(from ",
        "a { color: color-mix(in srgb, red, blue) }",
    ),
    "nesting": (r"&|(?:^|})[^@{}]*\{[^{}]*\{", "a { color: red; b { color: blue } }"),
    "media ranges": (r"@media[^{]*[<>]", "@media (width < 3rem) { }"),
    "new at-rules": (r"@(property|scope|starting-style)", "@scope (a) { }"),
    "new selectors": (r":(popover-open|user-\w*valid|open\b|dir\()|nth-[\w-]+\([^)]* of ", "a:open { }"),
    "new properties": (
        r"(text-wrap|field-sizing|scrollbar-gutter|content-visibility|anchor-name):",
        "text-wrap: pretty",
    ),
    "line units": (r"\dr?lh\b", "height: 2lh"),
    "safe alignment": (r": safe ", "align-content: safe center"),
    "a style in text-decoration": (r"text-decoration: [\w-]+ [^}]", "text-decoration: underline dotted;"),
    "no -webkit- twin": (
        r"\{(?=[^}]* (user-select|backdrop-filter|mask):)(?![^}]*-webkit-\1:)",
        "a { user-select: none }",
    ),
}
SCRIPTS = {
    "lookbehind": (r"\(\?<[=!]", "/(?<=a)b/"),
    "static blocks": (r"\bstatic \{", "class A { static { } }"),
    "a stream in for await": (r"for await", "for await (const part of body)"),
    "iterator helpers": (r"\.(keys|values|entries)\(\)\.(?!next)", "map.values().filter(f)"),
    "new statics": (
        r"AbortSignal\.(any|timeout)|URL\.(parse|canParse)|Response\.json|RegExp\.escape|new CSSStyleSheet",
        "AbortSignal.timeout(5)",
    ),
    "new methods": (
        r"\.(checkVisibility|withResolvers|groupBy|fromAsync|requestClose|union|intersection|difference)\(",
        "each.checkVisibility()",
    ),
}
MARKUP = {
    "new attributes": (r"\b(popovertarget|commandfor|closedby)\b|<details[^>]* name=", '<details name="a">'),
    "new elements": (r"<search\b", "<search>"),
    "a number field with no keyboard()": (
        r'type="number" (?!\{\{ keyboard\()',
        '<input type="number" name="a">',
    ),
}


def sources(folder, suffix):
    files = sorted(folder.rglob(f"*.{suffix}"))
    assert files
    return [(file.name, re.sub(r"(?s)/\*.*?\*/", "", file.read_text("utf-8"))) for file in files]


@pytest.mark.parametrize(
    ("folder", "suffix", "lacked"),
    [(STATIC / "css", "css", STYLES), (STATIC / "js", "js", SCRIPTS), (TEMPLATES, "html", MARKUP)],
    ids=["styles", "scripts", "markup"],
)
def test_no_file_uses_what_an_oldest_browser_lacks(folder, suffix, lacked):
    assert [what for what, (pattern, use) in lacked.items() if not re.search(pattern, use)] == []
    texts = sources(folder, suffix)
    assert [(name, what) for name, text in texts for what in lacked if re.search(lacked[what][0], text)] == []


@pytest.mark.parametrize("newer", [r'(content): "[^"]*" / ', r"(grid-template[\w-]*): [^;]*subgrid"])
def test_a_value_that_some_drop_follows_one_that_all_understand(newer):
    uses = [(text, use) for _, text in sources(STATIC / "css", "css") for use in re.finditer(newer, text)]
    assert uses
    for text, use in uses:
        assert text[: use.start()].rsplit("{", 1)[1].count(f" {use[1]}: ") == 1, use[0]


def test_the_notice_for_old_browsers_has_no_syntax_that_they_would_choke_on():
    code = re.sub(r'//.*|"[^"]*"', "0", (STATIC / "js/too-old.js").read_text("utf-8"))
    assert not re.findall(r"=>|`|\?[.?]|\.\.\.|\b(?:let|const|class|async|of)\b|,\s*[)\]}]", code)


def test_only_a_field_that_cannot_go_below_zero_gets_the_number_pad():
    assert [keyboard(least) for least in (-1, 0)] == ['inputmode="text"', 'inputmode="numeric"']
