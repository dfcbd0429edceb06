"""The icon that stands for a hero."""

from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.hero_sheets import HeroSheet

HEROES = frozenset(
    {
        "andira-runehand",
        "battlemage-jaes",
        "bogran-the-shadow",
        "grey-ker",
        "ispher",
        "landrec-the-wise",
        "lyssa",
        "mad-carthos",
        "mordrog",
        "one-fist",
        "red-scorpion",
        "ronan-of-the-wild",
        "runewitch-astarra",
        "silhouette",
        "sir-valadir",
        "spiritspeaker-mok",
        "steelhorns",
        "trenloe-the-strong",
        "varikas-the-dead",
        "vyrah-the-falconer",
    }
)
"""The built-in ones. Each has an icon of its own, under its id."""


def hero_icon(sheet: HeroSheet) -> str:
    """Its name among Descent's icons. A hero from My box has that of its best trait."""
    return sheet.id if sheet.id in HEROES else max(Trait, key=sheet.dice_in).value
