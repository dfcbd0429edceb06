"""Rebuild the icon sheets: python scripts/icons.py ICONS_JSON, from npm's @iconify-json/game-icons."""

import json
import sys
import tomllib
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "static" / "vendor" / "game-icons"

icons = json.loads(Path(sys.argv[1]).read_bytes())["icons"]
for sheet, names in tomllib.loads((FOLDER / "sheets.toml").read_text("utf-8")).items():
    symbols = [
        f'<symbol id="{id}" viewBox="0 0 512 512">{icons[name]["body"]}</symbol>'
        for id, name in names.items()
    ]
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg">',
        "<!-- game-icons.net, CC BY 3.0 -->",
        *symbols,
        "</svg>\n",
    ]
    (FOLDER / f"{sheet}.svg").write_text("\n".join(lines), "utf-8", newline="\n")
