import json

from gamenight.engine import HOST, Progress, Result, SeatResult
from gamenight.engine.referee import Referee
from gamenight.engine.snapshots import Snapshot
from tests.games.darkest_dungeon.expedition import GAME, A, B, C, D, Expedition, killed, wiped
from tests.support.api import Table


def result(game):
    return GAME.result_of(game.state)


def party(won, *seats):
    return tuple(SeatResult(seat, won, team="party") for seat in seats)


def test_a_killed_boss_is_a_win_for_one_team_until_camp_is_made():
    game = Expedition(2)
    assert (result(game), result(game.entered("bosses.z"))) == (None, None)
    won = Result("The party kills the boss", party(True, 1, 2), "Dungeon 1", Progress(1, 5))
    assert result(game.slay_the_boss()) == won
    game.do(1, "make_camp")
    assert (result(game), GAME.quest_of(game.state)) == (None, "Dungeon 2")


def test_a_wipe_is_a_loss_and_the_reserves_try_is_another_play():
    game = wiped(Expedition())
    assert result(game) == Result("The party dies", party(False, 1), "Dungeon 1", Progress(0, 5))
    game.do(1, "make_camp")
    assert result(game) is None
    assert result(wiped(game)).words == "The party dies, and the campaign is lost"


def test_the_fifth_boss_is_the_campaigns_last_play():
    game = Expedition()
    game.do(HOST, "set_level", level=5)
    won = Result("The party wins the campaign", party(True, 1), "The Darkest Dungeon", Progress(5, 5))
    assert result(game.clear()) == won


def test_a_wipe_that_the_host_takes_back_stays_one_play_with_the_real_end():
    game = killed(Expedition().entered("bosses.z"))
    game.do(HOST, "revive", hero=str(A))
    assert result(game).words == "The party dies, and is brought back"
    assert result(game.adjust(A, stress=-9).slay_the_boss()).seats == party(True, 1)
    game.do(1, "make_camp")
    assert result(game.entered()) is None


def test_whoever_played_any_of_the_expedition_took_part():
    game = Expedition(3)
    game.do(2, "sit_out")
    game.do(3, "sit_out")
    game.entered("bosses.z").do(3, "rejoin")
    game.admit()
    game.do(1, "sit_out")
    assert result(game.slay_the_boss()).seats == party(True, 1, 3, 4)


def test_coming_or_going_after_the_end_changes_no_result_and_counts_for_the_next():
    game = Expedition(2)
    game.do(2, "sit_out")
    before = result(game.clear())
    game.do(2, "rejoin")
    game.admit()
    game.do(1, "sit_out")
    assert (result(game), before.seats) == (before, party(True, 1))
    game.do(2, "make_camp")
    assert result(game.clear()).seats == party(True, 2, 3)


def test_a_finished_save_from_before_results_has_its_play():
    game = wiped(Expedition(2))
    game.do(1, "give_up")
    saved = json.loads(game.referee.snapshot().json)
    for field in ("sitting_out", "absent", "revived_after_wipe"):
        del saved["state"][field]
    for hero in saved["state"]["fallen"]:
        del hero["kept_for"]
    old = Referee.load(GAME, Snapshot(1, json.dumps(saved).encode()), game.names, game.pack)
    assert GAME.result_of(old.state).seats == party(False, 1, 2)


def test_the_records_follow_play_undo_and_rewind(server):
    table = Table.started(server, GAME.id, seed=2323, deck="table", dice="table")
    (ann, bo), host = table.players, table.host

    def plays():
        listed = [play for play in host.get("/api/plays").json() if play["code"] == table.code]
        return [
            (play["quest"], play["result"], {each["name"]: each["won"] for each in play["players"]})
            for play in reversed(listed)
        ]

    def win():
        ann.do("enter")
        host.do("force", "0:" + next(key for key in forced() if key.startswith("flip:bosses")))
        ann.do("enter_card", card="bosses.the-salt-widow")
        host.do("end_fight")

    def forced():
        return [o["key"].removeprefix("force:0:") for o in host.read()["offers"] if o["command"] == "force"]

    win()
    first = ("Dungeon 1", "The party kills the boss", {"Ann": True, "Bo": True})
    assert plays() == [first]
    host.do("undo")
    assert plays() == []
    host.do("end_fight")
    ann.do("make_camp")
    win()
    second = ("Dungeon 2", *first[1:])
    ann.do("make_camp")
    assert plays() == [first, second]

    bo.do("sit_out")
    ann.do("enter")
    for hero in (A, B, C, D):
        ann.do("adjust", f"{hero}-stress", by=20)
    lost = ("Dungeon 3", "The party dies", {"Ann": False})
    assert plays() == [first, second, lost]
    ann.do("give_up")
    assert plays() == [first, second, ("Dungeon 3", "The party dies, and the campaign is lost", lost[2])]
    host.do("rewind", before=host.choices("rewind")[0])
    assert plays() == [first, second, lost]
    host.do("rewind", before=host.choices("rewind")[0])
    assert plays() == [first, second]
    host.do("take_back_rewind")
    assert plays() == [first, second, lost]
