"""A key is good for the prompt or figure that it was made for, whatever undo and rewind did in between."""

import sqlite3
from collections import defaultdict
from contextlib import closing
from random import Random

import pytest

from gamenight.engine import HOST, Kind, bots
from gamenight.engine.refusals import Refusal
from gamenight.tables.tokens import new_token
from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.registry import with_a_registry
from tests.support.twin import ALL_GAMES, NAMES


def go_back(table, how, player):
    if how == "undo":
        player.do("undo")
    else:
        table.host.do("rewind", before=table.host.choices("rewind")[0])


@pytest.mark.parametrize("how", ["undo", "rewind"])
def test_a_waiting_answer_never_lands_on_the_prompt_that_replaced_its_own(own_server, how):
    table = Table.started(own_server)
    table.green.do("pick", dragon="sun")
    waiting = table.gold.offer("pick")["key"]
    go_back(table, how, table.green)
    own_server.restart()
    table.green.do("pick", dragon="moon")
    assert refusal(table.gold.send(waiting, {"dragon": "ice"})) == "not_offered"
    table.gold.do("pick", dragon="ice")


def test_a_waiting_answer_does_not_land_in_a_game_that_was_started_again(server):
    table = Table.started(server)
    waiting = table.green.offer("pick")["key"]
    go_back(table, "rewind", None)
    table.host.do("start")
    assert refusal(table.green.send(waiting, {"dragon": "ice"})) == "not_offered"


def test_a_waiting_answer_lands_when_its_own_prompt_outlived_an_undo_or_came_back(server):
    table = Table.started(server)
    table.host.do("set_wins", "gold", wins=1)
    table.green.do("pick", dragon="sun")
    waiting = table.gold.offer("pick")["key"]
    table.host.do("undo")
    go_back(table, "rewind", None)
    table.host.do("take_back_rewind")
    assert table.gold.send(waiting, {"dragon": "ice"}).status_code == 200


def test_private_moves_and_their_undo_change_nobody_elses_keys(server):
    def keys(stars):
        table = Table.started(server)
        for _ in range(stars):
            table.green.do("star", dragon="sun")
            table.green.do("undo")
        table.green.do("pick", dragon="moon")
        table.green.do("undo")
        table.green.do("pick", dragon="ice")
        return [[offer["key"] for offer in actor.read()["offers"]] for actor in (table.gold, table.host)]

    assert keys(0) == keys(3)


@pytest.mark.parametrize("game", ALL_GAMES)
def test_in_seeded_play_with_undo_and_rewind_a_ticket_stands_for_one_prompt(tmp_path, game):
    luck, (seats, options), meant, went_back = Random(1), ALL_GAMES[game], defaultdict(set), []

    async def story(registry):
        table = await registry.table(await registry.create(game, options, seed=1))
        for name in NAMES[:seats]:
            await table.join(name)

        async def send(seat, key, values):
            await registry.command(table, seat, seat, new_token(), key, values)

        await send(HOST, "start", {})
        for _ in range(250):
            referee = table.reports.referee
            for prompt, lane in referee._waiting():
                meant[prompt.ticket].add(type(lane[-1]).tag() + lane[-1].model_dump_json())
            seat = luck.choice(list(referee.names))
            back = [o for o in table.reports.offers(seat) if o.verb in ("undo", "rewind") and not o.blocked]
            if back and table.timeline.depth > 4 and luck.random() < 0.2:
                offer = luck.choice(back)
                try:
                    await send(
                        seat, offer.key, {f.name: luck.choice(f.choices[:3]).value for f in offer.fields}
                    )
                    went_back.append(offer.verb)
                except Refusal as refused:
                    assert refused.code == "undo_too_late"  # noqa: PT017
            elif referee.outcome is None:
                flow = {s: [o for o in referee.offers(s) if o.kind is Kind.FLOW] for s in referee.names}
                intents = [bots.choose(referee, s, luck, offers) for s, offers in flow.items()]
                await send(*luck.choice([intent for intent in intents if intent]))

    with_a_registry(tmp_path, story)
    assert set(went_back) == {"undo", "rewind"}
    assert len(meant) > 20
    assert {ticket: steps for ticket, steps in meant.items() if len(steps) > 1} == {}


def test_undo_passes_over_moves_that_were_saved_with_no_record_of_their_numbers(own_server):
    table = Table.started(own_server)
    table.host.do("set_wins", "gold", wins=1)
    table.pick_out(4)
    own_server.kill()
    with closing(sqlite3.connect(own_server.data / "gamenight.db")) as db, db:
        db.execute("UPDATE moment SET move = json_remove(move, '$.counted', '$.asks')")
    own_server.start()
    table.host.do("undo")
    assert [(side["wins"], len(side["specials"])) for side in table.public.view["sides"]] == [(0, 2), (0, 2)]
