"""A phone that asks for a seat."""

from gamenight.testing.api import Actor


def ask_for(table, seat):
    response = table.post("claims", json={"seat": seat})
    assert response.status_code == 201
    return Actor(table, response.json()["token"], seat)
