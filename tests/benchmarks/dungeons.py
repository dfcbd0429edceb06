"""Generated Descent quests, timed and drawn: python -m tests.benchmarks.dungeons FOLDER [FIRST_SEED]

It writes contact sheets of twenty short maps and eight long ones, and their words in stories.txt.
"""

import statistics
import sys
import time
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

from gamenight.games import GAMES
from gamenight.games.descent.generator.quests import generate
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.map.plan import Plan, stand_of

PACK = GAMES["descent"].built_in_pack()
TILE = 960, 600
COLOURS = {
    "red": "#e5484d", "blue": "#3e8bff", "yellow": "#f5d90a", None: "#8a5a2b",
    "copper": "#c8703a", "silver": "#f0f4f8", "gold": "#ffc400",
    "rubble": "#4a443e", "water": "#3a78a8", "pit": "#000000",
    "glyph": "#9b5de5", "coins": "#d9b310", "stairs": "#2a9d8f", "relic": "#ff5fd2",
}  # fmt: skip
FLOORS = ("#a39a8b", "#958f88", "#9c9a84")


def drawn(quest):
    plan, tile = Plan(quest), Image.new("RGB", TILE, "#17151a")
    pen, font = ImageDraw.Draw(tile), ImageFont.load_default(15)
    width, height = (max(numbers) + 1 for numbers in zip(*plan.floor, strict=True))
    side = min((TILE[0] - 20) // width, (TILE[1] - 40) // height, 30)

    def box(x, y, w=1, h=1, inset=0.0):
        corners = (x + inset, y + inset), (x + w - inset, y + h - inset)
        return [(10 + east * side, 30 + south * side) for east, south in corners]

    def write(text, x, y, colour="black"):
        pen.text(box(x, y)[0], text, colour, ImageFont.load_default(side * 0.55), "mm")

    for space, area in plan.floor.items():
        pen.rectangle(box(*space), FLOORS[area % 3], "#7d766c")
    for thing in plan.things:
        if thing.kind is ThingKind.DOOR:
            size = (0, thing.width) if thing.side == "west" else (thing.width, 0)
            pen.rectangle(box(*thing.at, *size, inset=-0.15), COLOURS[thing.colour])
        elif thing.kind is ThingKind.MONSTER:
            at, card = stand_of(thing, PACK), PACK.monsters[thing.card]
            rim = "#ffc400" if thing.own_name else "black"
            pen.rounded_rectangle(
                box(*at, inset=0.05), side / 2, "#c0392b" if card.master else "#eadbb8", rim, 2
            )
            write(thing.card[:2].title(), at.x + at.w / 2, at.y + at.h / 2)
        elif thing.kind in (ThingKind.RUBBLE, ThingKind.WATER, ThingKind.PIT):
            pen.rectangle(box(*thing.at, inset=0.1 * (thing.kind is ThingKind.PIT)), COLOURS[thing.kind])
        else:
            colour = thing.loot.grade if thing.kind is ThingKind.CHEST else thing.colour or thing.kind
            pen.rectangle(box(*thing.at, inset=0.1), COLOURS[colour], "black")
            write(
                "$" if thing.kind is ThingKind.COINS else thing.kind[0].upper(), thing.x + 0.5, thing.y + 0.5
            )
    for area in range(len(quest.areas)):
        x, y = plan.label_space(area)
        write(str(area + 1), x + 0.5, y - 0.4, "white")
    pen.text((10, 6), f"{quest.quest.name}: {quest.quest.objective} ({width}x{height})", "white", font)
    return tile


def sheet(quests):
    page = Image.new("RGB", (2 * TILE[0], (len(quests) + 1) // 2 * TILE[1]))
    for number, quest in enumerate(quests):
        page.paste(drawn(quest), (number % 2 * TILE[0], number // 2 * TILE[1]))
    return page


def told(quest):
    yield f"# {quest.quest.name}: {quest.quest.objective} Conquest {quest.quest.conquest}."
    for thing in quest.map.things:
        if thing.own_name:
            yield f"{thing.own_name}, {thing.card}: {thing.extras}"
    for area in quest.areas:
        yield " ".join(f"{area.name}. {area.story} [{area.note}]".split())


def measure(size):
    seconds, quests = [], []
    for seed in range(200):
        began = time.process_time()
        quests.append(generate(PACK, Random(seed), size, "normal", 4))
        seconds.append(time.process_time() - began)
    monsters = [sum(thing.kind is ThingKind.MONSTER for thing in quest.map.things) for quest in quests]
    print(
        f"{size}: median {1000 * statistics.median(seconds):.0f} ms, most {1000 * max(seconds):.0f} ms;",
        f"{statistics.fmean(len(quest.areas) for quest in quests):.1f} areas,",
        f"{min(monsters)} to {max(monsters)} monsters (mean {statistics.fmean(monsters):.1f}),",
        f"median {statistics.median(max(map(len, quest.map.floor)) for quest in quests):.0f}",
        f"by {statistics.median(len(quest.map.floor) for quest in quests):.0f} spaces",
    )


def main(folder, first="0"):
    (folder := Path(folder)).mkdir(parents=True, exist_ok=True)
    lines = []
    for size, count, on_a_sheet in (("short", 20, 6), ("long", 8, 4)):
        seeds = range(int(first), int(first) + count)
        quests = [generate(PACK, Random(seed), size, "normal", 4 - seed % 3) for seed in seeds]
        for number, start in enumerate(range(0, count, on_a_sheet), 1):
            sheet(quests[start : start + on_a_sheet]).save(folder / f"{size}-{number}.png")
        lines += [line for quest in quests for line in (*told(quest), "")]
        measure(size)
    (folder / "stories.txt").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
