"""A table of Descent in Chromium, and the same table's export with its secrets arranged."""

import json

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import Screens


def arranged(server, names=("Ann", "Bo", "Cy"), hand=(), threat=0, heroes=(), change=None, **options):
    """A new table in its setup. The first seat is the Overlord and holds these cards."""
    file = json.loads(Table.started(server, "descent", names, **options).export())
    state = file["snapshot"]["saved"]["state"]
    overlord = state["overlord"]
    if hand:
        overlord["deck"] = sorted(overlord["deck"] + overlord["hand"])
        for card in hand:
            overlord["deck"].remove(card)
        overlord["hand"] = list(hand)
        file["log"] = [line for line in file["log"] if line["to"] is None]
    overlord["threat"] = threat
    for hero, id in zip(state["heroes"], heroes, strict=False):
        sheet = file["pack"]["heroes"][id]
        hero.update(sheet=id, wounds=sheet["wounds"], fatigue=sheet["fatigue"])
        decks = ("fighting", "subterfuge", "wizardry")
        hero["skills"] = [{"deck": deck} for deck in decks for _ in range(sheet[deck])]
    if change:
        change(state)
    return Table.imported(server, json.dumps(file)).reclaimed()


class DescentNight(Screens):
    def __init__(self, room, names=("Ann", "Bo", "Cy"), phones=3, **arrangement):
        table = arranged(room.server, names, **arrangement)
        super().__init__(room, table, table.players[:phones])
        for phone in self.phones:
            expect(phone.locator("#standing")).to_be_visible()
