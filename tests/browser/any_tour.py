"""The tour's walk through the table for any game."""

from gamenight.testing.api import Table
from tests.support.browser import LAPTOP, TV, Screens
from tests.support.kits import ANY
from tests.support.legibility import TWELVE_LETTERS


def started(room, names, **options):
    table = Table.started(room.server, ANY, names, **options)
    table.host.do("rename_table", name="Gargoyles")
    return table


def any_game(room, names=("Ann", "Bo")):
    table = started(room, (*names, "Cy", "Di"))
    for points, player in enumerate([*table.players, *table.players[1:]]):
        player.do("enter_score", points=points * 7 % 12)
    yield "any-score-phone", room.phone_of(table.players[0])
    yield "any-score-tv", room.device(TV, f"/t/{table.code}/tv")

    table = started(room, names, kit="playing-cards")
    ann, bo = table.players
    ann.do("deal", cards=7)
    ann.do("give_turn", to="1")
    bo.do("play_card", card=bo.choices("play_card")[0])
    ann.do("add_die", name="Key!", sides=6, count=2)
    ann.do("roll_dice")
    ann.do("add_counter", name="Key!", owner="player", start=3)
    night = Screens(room, table, [ann], tv=False)
    night.phones[0].locator("#own-hand label").first.click()
    yield "any-hand-phone", night.phones[0]
    yield "any-cards-laptop", night.host

    table = started(room, names, kit="draft")
    yield "any-draft-phone", room.phone_of(table.players[0])

    everyone = (*names, *TWELVE_LETTERS[2:], "Cy", "Di", "Ed", "Flo", "Dee", "Eli")
    table = started(room, everyone, kit="hidden-roles")
    table.host.do("call_choice")
    for player in table.players[1:6]:
        player.do("vote", choice="1")
    yield "any-vote-phone", room.phone_of(table.players[0])
    yield "any-vote-tv", room.device(TV, f"/t/{table.code}/tv")

    room.server.request("POST", f"/games/{ANY}/kits", room.server.key, data={"name": "Gargoyles"})
    room.server.request(
        "POST", f"/games/{ANY}/kit/turns/tick?name=Gargoyles", room.server.key, data={"ticked": "true"}
    )
    host = room.device(LAPTOP, f"/?key={room.server.key}")
    host.goto(f"{room.url}/games/{ANY}/kit?name=Gargoyles")
    yield "any-kit-laptop", host
