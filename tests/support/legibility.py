"""Whether a screen can be read whole: in both themes, and with the largest text."""

from pathlib import Path

from tests.support.browser import contrast_faults

CLIPPED = Path(__file__).with_suffix(".js").read_text("utf-8")
TWELVE_LETTERS = (
    "Maximilianne",
    "Wolfgangmann",
    "Bartholomeus",
    "Annemarieken",
    "Christabella",
    "Montgomeryus",
)
SET_DISPLAY = """async ([theme, textSize]) => {
    Object.assign(document.documentElement.dataset, {theme, textSize});
    for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
}"""


def illegible(page, layout_faults, name, first_axe=contrast_faults):
    """Contrast does not depend on the size, nor clipping on the theme, so two looks cover all four.

    `first_axe` may add other rules to the first look's contrast, which saves axe a survey of the page.
    """
    faults = {}
    themes = (
        "dark",
        "dark" if page.evaluate("'alwaysDark' in document.documentElement.dataset") else "light",
    )
    for theme, size, axe in zip(themes, ("", "largest"), (first_axe, contrast_faults), strict=True):
        page.evaluate(SET_DISPLAY, [theme, size])
        if found := page.evaluate(layout_faults, name) + page.evaluate(CLIPPED) + axe(page):
            faults[f"{theme}-{size or 'normal'}"] = found
    page.evaluate(SET_DISPLAY, ["dark", ""])
    return faults
