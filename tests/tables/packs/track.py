"""A table of Massive Darkness, and the icons of its track to correct."""

from tests.support.api import Table

MARKS = {"skill": False, "marks": 7, "manipulation": False}


def started(server):
    return Table.started(server, "massive-darkness")


def icons(table, space=3):
    entry = table.public.view["track"][space - 1]["icons"]
    return entry["marks"], entry["origin"]
