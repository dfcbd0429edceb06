"""Rebuild the icon sheets: python scripts/icons.py ICONS_JSON, from npm's @iconify-json/game-icons."""

import json
import re
import sys
import tomllib
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "static" / "vendor" / "game-icons"
AXES = {"m": "xy", "l": "xy", "t": "xy", "h": "x", "v": "y", "c": "xyxyxy", "s": "xyxy", "q": "xyxy"}
AXES["a"] = "-----xy"


def rounded(path: str) -> str:
    """Each step is rounded from where the pen really is, so that errors do not add up. Arcs stay exact."""
    exact = pen = {"x": 0.0, "y": 0.0}
    start, steps = (exact, pen), []
    for letter, text in re.findall(r"([a-zA-Z])([^a-zA-Z]*)", path):
        kind, numbers = letter.lower(), [float(n) for n in re.findall(r"-?(?:\d*\.\d+|\d+)", text)]
        if kind == "z":
            exact, pen = start
        written: list[float] = []
        while numbers:
            was, pen_was, exact, pen = exact, pen, dict(exact), dict(pen)
            for axis in AXES[kind]:
                number = numbers.pop(0)
                if axis != "-":
                    exact[axis] = number + (was[axis] if letter.islower() else 0)
                    number = exact[axis] - was[axis] if kind == "a" else round(exact[axis] - pen_was[axis])
                    pen[axis] = pen_was[axis] + number
                written.append(number)
            if kind == "m" and len(written) == 2:
                start = exact, pen
        steps.append(kind + " ".join(f"{round(number, 3):g}" for number in written).replace(" -", "-"))
    return "".join(steps)


def body(name: str) -> str:
    """Whole numbers halve a sheet, and move no point by more than a thousandth of its icon."""
    drawn: str = icons[name]["body"]
    return re.sub(r'(?<= d=")[^"]*', lambda path: rounded(path[0]), drawn)


icons = json.loads(Path(sys.argv[1]).read_bytes())["icons"]
for sheet, names in tomllib.loads((FOLDER / "sheets.toml").read_text("utf-8")).items():
    symbols = [f'<symbol id="{id}" viewBox="0 0 512 512">{body(name)}</symbol>' for id, name in names.items()]
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg">',
        "<!-- game-icons.net, CC BY 3.0, with rounded coordinates -->",
        *symbols,
        "</svg>\n",
    ]
    (FOLDER / f"{sheet}.svg").write_text("\n".join(lines), "utf-8", newline="\n")
