"""Every kind of offer, taken at random by everyone, with restarts and imports between."""

from random import Random

import pytest

from gamenight.testing.api import refusal
from tests.support.api import Table

LEAVES_THE_TABLE = {"next_game", "hand_over", "remove_seat"}
ENDS_THE_GAME = {"declare_result", "declare_winner", "complete_objective"}
WEIGHTS = {"correct_entry": 0.05, "undo": 12, "rewind": 12, "take_back_rewind": 12, "start": 100}


def any_values(offer, luck):
    def value(field):
        choices = [choice["value"] for choice in field.get("choices", [])]
        if field["type"] == "text":
            return f"Name {luck.random()}"
        if field["type"] == "one":
            return luck.choice(choices[:3])
        least = max(field["min"], -3)
        amount = luck.randint(least, min(field["max"], least + 9))
        return amount if field["type"] == "number" else luck.sample(choices, amount)

    return {field["name"]: value(field) for field in offer["fields"]}


def test_any_offer_lands_and_the_table_can_always_go_on(own_server):
    luck, seed = Random(1), 1
    tables = [Table.started(own_server, "dice-race", seed=seed, real=True, goal=99)]
    tables += [Table.started(own_server, seed=seed, method=method) for method in ("asymmetrical", "closed")]
    for table in tables:
        actors = [table.host, *table.players]
        for _ in range(150):
            reads = [actor.read() for actor in actors]
            offers = [(a, o) for a, read in zip(actors, reads, strict=True) for o in read["offers"]]
            assert reads[0]["status"] != "playing" or any(offer["kind"] == "flow" for _, offer in offers)
            offers = [(actor, offer) for actor, offer in offers if offer["command"] not in LEAVES_THE_TABLE]
            weights = [
                6 if o["kind"] == "flow" or o["command"] in ("undo", "start") else 1 for _, o in offers
            ]
            actor, offer = luck.choices(offers, weights)[0]
            answer = actor.send(offer["key"], any_values(offer, luck))
            assert answer.status_code == 200 or refusal(answer) == "undo_too_late", offer

    before = [[actor.read() for actor in (table.host, *table.players)] for table in tables]
    assert "Traceback" not in own_server.output
    own_server.restart()
    assert [[actor.read() for actor in (table.host, *table.players)] for table in tables] == before


def wander(table, luck, moves):
    """Mostly forward, and every screen is drawn on the way."""
    actors = [table.host, *table.players]
    for move in range(moves):
        actor = luck.choice(actors)
        offers = [
            o for o in actor.read()["offers"] if o["command"] not in {*LEAVES_THE_TABLE, *ENDS_THE_GAME}
        ]
        weights = [25 if o["kind"] == "flow" else WEIGHTS.get(o["command"], 1) for o in offers]
        offer = luck.choices(offers, weights)[0]
        answer = actor.send(offer["key"], any_values(offer, luck))
        assert answer.status_code == 200 or refusal(answer) in ("bad_value", "blocked", "undo_too_late"), (
            offer
        )
        page = [
            (actor, "/t/{code}/host" if actor is table.host else "/t/{code}"),
            (table.public, "/t/{code}/tv"),
        ]
        assert page[move % 2][0].get(page[move % 2][1]).status_code == 200


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("massive-darkness", {"quest": "hades"}),
        ("descent", {}),
        ("descent", {"map": "starter"}),
        ("draco-magi", {"match": "battlefields", "method": "random"}),
        ("darkest-dungeon", {"deck": "table", "dice": "table"}),
        ("any-game", {"kit": "draft"}),
    ],
)
def test_commands_undo_rewind_corrections_a_restart_and_imports_mix_in_every_game(own_server, game, options):
    table, luck = Table.started(own_server, game, **options), Random(1)
    for leg in range(3):
        wander(table, luck, 25)
        if leg == 1:
            before = [actor.read() for actor in (table.host, *table.players)]
            own_server.restart()
            assert [actor.read() for actor in (table.host, *table.players)] == before
        else:
            copy = Table.imported(own_server, table.export()).reclaimed()
            # The copy also has a phone for each late guest whom the host has seated on the laptop.
            views = {player.seat: player.view for player in copy.players}
            assert [views[player.seat] for player in table.players] == [
                player.view for player in table.players
            ]
            table = copy
    assert table.public.get("/t/{code}/recap").status_code == 200
