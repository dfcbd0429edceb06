"""The group's records, and quick matches to fill them. Tests that count plays need a server of their own."""

from tests.support.api import Table


def host_gets(server, path):
    response = server.request("GET", path, server.key)
    assert response.status_code == 200, response.text
    return response


def plays(server):
    return host_gets(server, "/api/plays").json()


def people(server):
    return {person["name"]: person for person in host_gets(server, "/api/people").json()}


def results(server):
    """The oldest first."""
    return [{each["name"]: each["won"] for each in play["players"]} for play in reversed(plays(server))]


def win(table, seat):
    table.host.do("record_winner", winner=table.public.read()["seats"][seat - 1]["role"])


def match(server, winner="Ann", loser="Bo"):
    table = Table.started(server, "draco-magi", (winner, loser), method="complete")
    win(table, 1)
    return table


def step(actor, at, query=""):
    joint = "&" if actor.query else "?"
    path = f"/api/tables/{actor.table.code}/replay{actor.query}{joint}at={at}{query}"
    return actor.table.server.request("GET", path, actor.token)


def steps(actor, query=""):
    return [step(actor, at, query).json() for at in range(step(actor, 0, query).json()["last"] + 1)]
