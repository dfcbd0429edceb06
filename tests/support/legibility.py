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


def illegible(page, layout_faults, name):
    """Contrast does not depend on the size, nor clipping on the theme, so two looks cover all four."""
    faults = {}
    themes = (
        "dark",
        "dark" if page.evaluate("'alwaysDark' in document.documentElement.dataset") else "light",
    )
    for theme, size in zip(themes, ("", "largest"), strict=True):
        page.evaluate(SET_DISPLAY, [theme, size])
        if found := page.evaluate(layout_faults, name) + page.evaluate(CLIPPED) + contrast_faults(page):
            faults[f"{theme}-{size or 'normal'}"] = found
    page.evaluate(SET_DISPLAY, ["dark", ""])
    return faults
