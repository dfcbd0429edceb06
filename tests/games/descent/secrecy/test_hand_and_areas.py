"""The Overlord's hand, the deck's order and unopened areas change no byte that anybody else receives."""

from gamenight.testing.api import refusal
from gamenight.testing.secrecy import received
from tests.games.descent.tables import GAME
from tests.support.api import Table
from tests.support.descent_photos import pictured

TRAPS = ["skeleton-patrol", "explosive-door", "mimic", "spiked-pit"]
HARMLESS = ["skeleton-patrol", "doom", "rage", "charge"]


def a_round(table, area, armed):
    lord, bo, cy = table.players
    if area:
        yield lord.do("add_area", name=area, story=area, note=area)
        yield lord.do("stock_area", breed="dragon", normals=2, masters=1)
        yield lord.do("hide_chest", grade="gold", coins=5, treasures=1, conquest=1, curses=1)
        yield lord.do("undo")
    else:
        yield from [None] * 4
    for player in table.players:
        player.do("ready")
    yield bo.attempt("declare", action="run")
    yield lord.do("arm", card=armed) if armed else None
    yield bo.attempt("open_door")
    yield bo.attempt("undo")
    yield bo.attempt("move", spaces=2)
    yield bo.send("play_card", {"card": "mimic"})
    bo.do("end_turn")
    cy.do("declare", action="battle")
    cy.do("end_turn")
    yield lord.do("collect")
    yield lord.do("play_card", card="skeleton-patrol")
    yield table.host.attempt("rewind", before=table.host.choices("rewind")[1])


def test_the_hand_the_deck_an_armed_card_and_an_unopened_area(arrange, photos):
    one = arrange(hand=TRAPS, threat=30)
    other = arrange(hand=HARMLESS, threat=30, change=lambda state: state["overlord"]["deck"].reverse())
    seen = received(one, one.players[1:2], a_round(one, "The Dragon's Hoard", "mimic"))
    assert seen == received(other, other.players[1:2], a_round(other, None, None))
    titles = {card.name for card in GAME.built_in_pack().cards.values()} - {"Aim", "Dodge"}
    seen = [text.replace("Rage Blade", "") for text in seen]
    assert {title for title in titles if any(title in text for text in seen)} == {"Skeleton Patrol"}
    if photos:
        guarded = {key: photo for key, photo in photos.items() if key.startswith(("cards", "monsters"))}
        played = {"cards.skeleton-patrol", "monsters.skeleton", "monsters.skeleton-master"}
        notes = one.public.get("/games/descent/reference?table={code}").text
        assert pictured(guarded, [*seen, notes]) == played
        assert "cards.mimic" in pictured(photos, [one.players[0].get("/t/{code}").text])


def test_undo_cannot_be_used_to_look_at_the_next_card(server):
    table = Table.started(server, "descent", names=("Ann", "Bo"))
    lord, bo = table.players
    for player in table.players:
        player.do("ready")
    for _ in range(2):
        bo.do("declare", action="run")
        bo.do("end_turn")
    key = bo.offer("undo")["key"]
    lord.do("collect")
    assert "undo" not in lord.commands
    assert refusal(bo.send(key)) in ("blocked", "undo_too_late")


def test_a_prepared_quest_is_saved_in_secret_and_reused_at_a_later_table(own_server):
    first, open_already = (Table.started(own_server, "descent") for _ in range(2))
    lord, before = first.players[0], first.host.read()
    lord.do("add_area", name="Vault", story="Cold.", note="")
    lord.do("stock_area", breed="naga", normals=1, masters=1)
    lord.do("save_preparation", name="The Naga's Vault")
    assert first.host.read() == before
    assert open_already.players[0].choices("open_preparation") == ["The Naga's Vault"]
    lord.do("describe_quest", name="Vault", objective="Loot it", conquest=7)
    lord.do("reveal_area")
    lord.do("save_preparation", name="The Naga's Vault")

    later = Table.started(own_server.restart(), "descent")
    assert "Naga's" not in later.host.get("/api/tables/{code}").text + later.players[1].get("/t/{code}").text
    later.players[0].do("open_preparation", name="The Naga's Vault")
    view = later.players[0].view
    assert [(a["monsters"], a["revealed"]) for a in view["secrets"]["areas"]] == [
        ("Naga ×1, Master Naga ×1", False)
    ]
    assert (view["standing"]["conquest"], view["quest"]["objective"]) == (7, "Loot it")
    later.players[0].do("undo")
    assert later.players[0].view["secrets"]["areas"] == []
