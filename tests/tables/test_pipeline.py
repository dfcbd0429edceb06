import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Failed
from gamenight.games.draco_magi.game import DracoMagi
from gamenight.games.draco_magi.rules.components.dragons import SPECIALS
from gamenight.games.draco_magi.rules.series.matches import RecordWinner
from gamenight.tables import registry
from gamenight.testing.api import refusal
from tests.support.api import Table
from tests.support.registry import with_a_registry

TEN = list(SPECIALS[:10])


def at_once(*taps):
    gate = threading.Barrier(len(taps))
    with ThreadPoolExecutor(len(taps)) as pool:
        return list(pool.map(lambda tap: (gate.wait(), tap())[1], taps))


def test_two_taps_at_the_same_moment_both_land(server):
    for _ in range(10):
        table = Table.started(server, method="closed")
        ann, bo = table.players
        keys = [player.offer("lock_picks")["key"] for player in table.players]
        answers = at_once(
            lambda: ann.send(keys[0], {"dragons": TEN}, id="same"),  # noqa: B023
            lambda: bo.send(keys[1], {"dragons": TEN}, id="same"),  # noqa: B023
        )
        assert [answer.status_code for answer in answers] == [200, 200]
        assert table.public.view["phase"] == "match"


def test_of_two_answers_to_one_prompt_the_second_is_refused_in_words(server):
    table = Table.started(server, method="complete")
    key = table.green.offer("record_winner")["key"]
    answers = at_once(*[lambda p=player: p.send(key, {"winner": "gold"}) for player in table.players])
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    table.host.do("rematch")
    assert refusal(table.green.send(key, {"winner": "gold"}), 409) == "not_offered"
    assert [side["wins"] for side in table.public.view["sides"]] == [0, 1]


def test_a_repeated_id_lands_once_also_across_a_restart(own_server):
    table = Table.started(own_server, "dice-race", real=True)
    ann, _ = table.players
    table.host.do("next_round")
    ann.do("enter_roll", die1="5")

    def stumble():
        return ann.send("stumble", {"steps": 1}, id="tap-1")

    assert {answer.status_code for answer in at_once(*[stumble] * 6)} == {200}
    own_server.restart()
    assert stumble().status_code == 200
    assert ann.view["steps"]["1"] == 4
    assert ann.log.count("Ann stumbles back 1") == 1


def test_a_repeat_gets_its_first_answer_whatever_has_happened_since(server):
    table = Table.started(server, "dice-race", real=True)
    ann, _ = table.players
    too_early = ann.send("stumble", {"steps": 1}, id="early")
    table.host.do("next_round")
    roll = ann.offer("enter_roll")["key"]
    assert ann.send(roll, {"die1": "5"}, id="roll").status_code == 200
    assert ann.send(roll, {"die1": "5"}, id="roll").status_code == 200
    again = ann.send("stumble", {"steps": 1}, id="early")
    assert (again.status_code, again.json()) == (409, too_early.json())
    assert ann.view["steps"]["1"] == 5


def test_every_viewer_reads_the_same_after_a_kill_in_the_middle_of_a_fork(own_server):
    table = Table.started(own_server, "dice-race", real=True)
    ann, _ = table.players
    table.host.do("next_round")
    ann.do("enter_roll", die1="6")
    ann.do("enter_card", card="Drum")
    viewers = [*table.players, table.host, table.public]
    before = [viewer.read() for viewer in viewers]
    own_server.restart()
    assert [viewer.read() for viewer in viewers] == before


def test_a_locked_database_refuses_in_words_and_play_goes_on_afterwards(own_server):
    table = Table.started(own_server)
    green = table.green
    before, key = green.read(), green.offer("pick")["key"]
    with closing(sqlite3.connect(own_server.data / "gamenight.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert refusal(green.send(key, {"dragon": "sun"}, id="tap")) == "not_saved"
    assert green.read() == before
    assert green.send(key, {"dragon": "sun"}, id="tap").status_code == 200
    assert green.log[-1].endswith("picks Sun")


def test_the_log_is_the_viewers_latest_fifty_lines(server):
    table = Table.started(server, "dice-race", real=True)
    ann, bo = table.players
    table.host.do("next_round")
    ann.do("enter_roll", die1="6")
    ann.do("enter_card", card="Coin")
    assert (ann.log[-1], bo.log[-1]) == ("Your charm is the Coin", "Ann finds a charm")
    for count in range(55):
        bo.do("rename_seat", name=f"Bo {count}")
    assert len(ann.log) == 50
    assert ann.log == table.public.log
    assert ann.log[-1] == "Bo 53 is now called Bo 54"


def test_two_tables_with_the_same_seed_and_moves_read_alike(server):
    tables = [Table.started(server, "dice-race", seed=seed) for seed in (7, 7, 8)]
    for table in tables * 3:
        table.host.do("next_round")
    one, twin, other = (table.players[0].read() for table in tables)
    assert one == twin != other
    assert one["fixed_shuffle"]
    assert "fixed shuffle" in one["log"][0]["text"]


def half_done(self, state, play):
    state.sides[self.winner].wins += 1
    raise ZeroDivisionError


@pytest.mark.parametrize(
    "bug", [(RecordWinner, "apply", half_done), (DracoMagi, "view", None)], ids=["apply", "view"]
)
def test_a_bug_in_a_rule_leaves_the_table_as_it_was(tmp_path, monkeypatch, bug):
    async def story(tables):
        table = await tables.table(await tables.create("draco-magi", {"method": "complete"}))
        await table.join("Ann")
        await table.join("Bo")
        await table.command(HOST, HOST, "1", "start", {})
        before = table.present.snapshot
        tap = (HOST, HOST, "2", table.reports.to(HOST).offers.get("record_winner").key, {"winner": "gold"})
        with monkeypatch.context() as patch:
            patch.setattr(*bug)
            with pytest.raises(Failed, match="Nothing changed"):
                await table.command(*tap)
        assert table.present.referee.snapshot() == before
        await table.command(*tap)
        assert [side.wins for side in table.reports.to(None).view.sides] == [0, 1]

    with_a_registry(tmp_path, story)


def test_a_table_leaves_memory_when_idle_and_never_while_watched(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "IDLE_SECONDS", -1)

    async def story(tables):
        watched, idle, third = [await tables.create("draco-magi", {}) for _ in range(3)]
        first = await tables.table(watched)
        first.listeners.add(lambda: None)
        second = await tables.table(idle)
        await second.join("Ann")
        await tables.table(third)
        assert await tables.table(watched) is first
        reloaded = await tables.table(idle)
        assert reloaded is not second
        assert reloaded.info == second.info
        maintenance = asyncio.create_task(tables.run_maintenance())
        for _ in range(6_000):
            await asyncio.sleep(0.01)
            if await tables.table(idle) is not reloaded:
                break
        else:
            pytest.fail("The idle table stayed in memory.")
        maintenance.cancel()
        assert await tables.table(watched) is first

    with_a_registry(tmp_path, story)
