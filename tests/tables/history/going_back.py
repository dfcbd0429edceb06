"""What the tests of undo, rewind and the host's overrides share."""

from gamenight.games.draco_magi.rules.components.dragons import SPECIALS

ALL = list(SPECIALS)


def blocked(actor, command):
    return next(offer for offer in actor.read()["blocked"] if offer["command"] == command)


def picks(table):
    return [[dragon["id"] for dragon in side["specials"]] for side in table.public.view["sides"]]


def rewind(table, moves):
    table.host.do("rewind", before=table.host.choices("rewind")[moves - 1])
