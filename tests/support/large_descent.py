"""Descent at its limits: a box with thousands of cards, and the largest quest."""

from string import ascii_lowercase

from gamenight.games import GAMES

BUILT_IN = GAMES["descent"].built_in_pack()
MODELS = {
    "shop": BUILT_IN.shop["dagger"].values,
    "treasures": {},
    "heroes": BUILT_IN.heroes["mordrog"].model_dump(mode="json", exclude={"id", "origin"}),
    "monsters": BUILT_IN.monsters["beastman"].values,
}


def entries(count, *kinds):
    """By key. They are called Shop 0000, Shop 0001 and so on."""
    return {
        f"{kind}.own-{n}": MODELS[kind] | {"name": f"{kind.capitalize()} {n:04}"}
        for kind in kinds
        for n in range(count)
    }


def largest_quest(areas=20):
    """100×100 spaces in bands joined by doors, with 200 monsters and 5,000 things."""
    high = 100 // areas
    things = [{"kind": "glyph", "x": 1, "y": 1}]
    things += [{"kind": "door", "x": 0, "y": y, "side": "north"} for y in range(high, 100, high)]
    things += [
        {"kind": "monster", "x": 10 + 4 * (n % 20), "y": 2 + 10 * (n // 20), "card": "skeleton"}
        for n in range(200)
    ]
    free = [(x, y) for y in range(100) for x in range(8, 100) if y % 5 in (0, 1, 4)]
    kinds = ("pit", "coins", "water", "chest", "pit", "rubble", "coins", "glyph")
    things += [{"kind": kinds[n % 8], "x": x, "y": y} for n, (x, y) in enumerate(free[: 5_000 - len(things)])]
    return {
        "quest": {"name": "Largest", "objective": "Win", "conquest": 99},
        "areas": [{"name": f"Band {n}", "story": "s" * 2_000, "note": "n" * 2_000} for n in range(areas)],
        "map": {"floor": [ascii_lowercase[y // high] * 100 for y in range(100)], "things": things},
    }
