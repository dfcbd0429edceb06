"""A table of Draco Magi on its battlefields, with the hands arranged."""

from tests.support.api import Table
from tests.support.skirmish import deal_from


def dealt(server, green, gold, names=("Ann", "Bo"), change=None, **options):
    table = Table.started(server, names=names, **{"match": "battlefields", "method": "complete"} | options)
    for player, picks in ((table.green, green), (table.gold, gold)):
        if "lock_picks" in player.commands:
            player.do("lock_picks", dragons=picks)
    for site, gem in (("canyon", "red"), ("other", "blue"), ("salt-flats", "yellow")):
        table.host.do("lay_battlefield", site=site, gem=gem)
    table.host.do("deal")

    def arrange(state):
        for army, hand in zip(state["battle"]["armies"].values(), (green, gold), strict=True):
            army.update(deal_from(army, hand[:8]))
        if change:
            change(state["battle"]["armies"]["green"])

    return table.rearranged(arrange)
