"""Every kind of offer, taken at random by everyone, with a restart at the end."""

from random import Random

import pytest

from tests.support.api import Table, refusal

LEAVES_THE_TABLE = {"next_game", "hand_over", "remove_seat"}


def any_values(offer, luck):
    def value(field):
        choices = [choice["value"] for choice in field.get("choices", [])]
        if field["type"] == "text":
            return f"Name {luck.random()}"
        if field["type"] == "one":
            return luck.choice(choices[:3])
        amount = luck.randint(field["min"], field["max"])
        return amount if field["type"] == "number" else luck.sample(choices, amount)

    return {field["name"]: value(field) for field in offer["fields"]}


@pytest.mark.parametrize("seed", [1, 2])
def test_any_offer_lands_and_the_table_can_always_go_on(own_server, seed):
    luck = Random(seed)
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
