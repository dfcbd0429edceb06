"""A replay shows each viewer what they saw, and nothing else."""

from contextlib import closing

import pytest

from gamenight.store import frames
from gamenight.store.database import migrate, open_database
from gamenight.testing.api import Actor, refusal
from tests.support.api import Table
from tests.support.group import step, steps, win
from tests.support.twin import WITH_ANY_GAME, Twin, plays_on
from tests.tables.history.going_back import ALL, rewind


class Witnesses:
    """Notes each change of what the viewers read."""

    def __init__(self, *actors):
        self.seen = {actor: [] for actor in actors}
        self.look()

    def look(self):
        for actor, seen in self.seen.items():
            read = actor.read()
            if seen[-1:] != [now := {"view": read["view"], "log": read["log"]}]:
                seen.append(now)

    def check(self):
        for actor, seen in self.seen.items():
            assert steps(actor) == [each | {"at": at, "last": len(seen) - 1} for at, each in enumerate(seen)]


def test_each_viewer_sees_what_they_saw_through_private_moves_undo_rewind_and_a_restart(own_server):
    table = Table.started(own_server)
    green, gold = table.green, table.gold
    witnesses = Witnesses(green, gold, table.host, table.public)
    for move in (
        lambda: green.do("pick", dragon="sun"),
        lambda: green.do("star", dragon="moon"),
        lambda: gold.do("star", dragon="ice"),
        lambda: gold.do("pick", dragon="hydra"),
        lambda: green.do("undo"),
        own_server.restart,
        lambda: gold.do("rename_seat", name="Goldie"),
        lambda: green.do("pick", dragon="ruby"),
        lambda: rewind(table, 2),
        lambda: gold.do("star", dragon="lava"),
        lambda: table.host.do("take_back_rewind"),
    ):
        move()
        witnesses.look()
    witnesses.check()
    assert [len(seen) for seen in witnesses.seen.values()] == [9, 9, 7, 7]


@pytest.mark.parametrize("game", WITH_ANY_GAME)
def test_every_game_replays_as_it_was_seen_and_on_every_screen(server, game):
    twin = Twin(server, game, *WITH_ANY_GAME[game], may_take=plays_on)
    table = twin.table
    witnesses = Witnesses(table.players[0], table.public)
    for _ in range(30):
        twin.play(1)
        witnesses.look()
    for actor, seen in witnesses.seen.items():
        replayed = [{"view": each["view"], "log": each["log"]} for each in steps(actor)]
        assert [each for n, each in enumerate(replayed) if each not in replayed[n - 1 : n]] == seen
    for query in ("", "screen=tv", "screen=watch"):
        for at in (0, 10, 20):
            drawn = table.players[0].get(f"/t/{{code}}/replay/step?at={at}&{query}").json()
            assert (drawn["at"], 'id="game"' in drawn["push"]) == (at, True)
        assert 'id="timeline"' in table.players[0].get(f"/t/{{code}}/replay?{query}").text
    assert 'id="game"' in table.public.get("/t/{code}/watch").text


def test_a_secret_and_any_number_of_private_moves_change_no_byte_for_the_others(server):
    def replays(stars, hand):
        table = Table.started(server)
        table.green.do("pick", dragon="sun")
        for dragon in stars:
            table.green.do("star", dragon=dragon)
        table.gold.do("pick", dragon="hydra")
        closed = Table.started(server, method="closed")
        closed.green.do("lock_picks", dragons=hand)
        return [
            actor.get(f"{path}?at={at}").text.replace(each.code, "CODE")
            for each in (table, closed)
            for actor in (each.gold, each.host, each.public)
            for path in ("/api/tables/{code}/replay", "/t/{code}/replay", "/t/{code}/replay/step")
            for at in range(4)
        ]

    assert replays([], ALL[:10]) == replays(["moon", "ice", "ruby"], ALL[5:15])


def test_a_seat_may_open_its_secrets_after_the_end_and_they_close_when_play_goes_on(server):
    table = Table.started(server, method="closed")
    green, gold = table.green, table.gold
    green.do("lock_picks", dragons=ALL[:10])
    gold.do("lock_picks", dragons=ALL[5:15])
    of_green = f"&of={green.seat}"
    assert "open_secrets" not in green.commands
    win(table, 1)
    assert refusal(step(gold, 0, of_green), 403) == "not_opened"
    assert "open_secrets" not in table.host.commands
    green.do("open_secrets")
    assert steps(gold, of_green) == steps(table.public, of_green) == steps(green) != steps(gold)
    assert refusal(step(green, 0, f"&of={gold.seat}"), 403) == "not_opened"
    assert 'class="phone-screen"' in table.public.get("/t/{code}/replay?screen=tv" + of_green).text
    gold.do("rematch")
    for path in ("/api/tables/{code}/replay", "/t/{code}/replay", "/t/{code}/replay/step"):
        assert gold.get(f"{path}?at=1{of_green}").status_code == 403


def test_the_hosts_look_at_a_seats_replay_is_announced_and_nobody_else_gets_one(server):
    table = Table.started(server, method="closed")
    ann, bo = table.players
    for path in ("/api/tables/{code}/replay", "/t/{code}/replay", "/t/{code}/replay/step"):
        assert bo.get(f"{path}?seat=1").status_code == 403
        table.host.do("rename_seat", 2, name=path)
        assert table.host_as(1).get(path).is_success
        assert table.public.log[-1] == "The host looks at the screen of Ann, secrets included"
    assert step(table.host_as(1), 0).json() == step(ann, 0).json()
    assert refusal(step(Actor(table, "wrong"), 0), 401) == "wrong_token"


def test_a_step_that_there_is_not_is_refused_in_words(server):
    assert refusal(step(Table.create(server).public, 0), 409) == "not_started"
    table = Table.started(server)
    for at in (1, -1, "x", "1.5", "", "٣", "9" * 30):
        assert refusal(step(table.public, at), 422) == "bad_value"


def test_an_imported_table_replays_from_its_import(server):
    table = Table.started(server)
    table.pick_out(3)
    copy = Table.imported(server, table.export())
    (only,) = steps(copy.public)
    assert (only["view"], only["log"]) == (copy.public.view, copy.public.read()["log"])


def test_seeking_does_the_same_work_at_any_step_and_rounds_are_found_among_private_steps(tmp_path):
    migrate(tmp_path / "db")
    with closing(open_database(tmp_path / "db")) as db:
        db.execute("INSERT INTO game_table (code, status, played_at, sitting) VALUES ('A', '', 0, '')")
        for moment in range(6_000):
            chapter = str(moment) if moment % 3_000 == 0 else None
            frames.add(db, "A", [moment % 3], frames.FrameRow(moment, None, "", chapter))

        def work(place):
            ticks = []
            db.set_progress_handler(lambda: ticks.append(1), 1)
            found = frames.count_for(db, "A", 1), frames.at(db, "A", 1, place).moment
            return found, len(ticks)

        (early, little), (late, much) = work(50), work(3_998)
        assert (early, late) == ((4_000, 75), (4_000, 5_997))
        assert much <= little + 5
        assert frames.chapters(db, "A", 1) == [(0, "0"), (2_000, "3000")]
