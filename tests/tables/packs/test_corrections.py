"""Origins, and correcting an entry on the spot."""

import tomllib

from gamenight.boxes.box import Box
from gamenight.testing.api import drain, refusal
from tests.boxes.by_hand import FILE, box_with
from tests.support.api import Table
from tests.support.quest import GAME
from tests.tables.packs.track import MARKS, icons, started


def test_no_invented_entry_passes_for_the_publishers():
    pack = GAME.built_in_pack()
    printed = {key: entry for key, entry in pack.entries() if entry.origin == "printed"}
    assert {key.partition(".")[0] for key in printed} == {"numbers", "enemies", "constructs", "legends"}
    printed = {key: entry.value for key, entry in printed.items() if key.startswith("numbers")}
    assert printed == {"numbers.xp-leader": 2, "numbers.campaign-common": 10, "numbers.campaign-rare": 3}
    invented = [*pack.icons.values(), *pack.skills.values(), *pack.stones.values(), *pack.cultists.values()]
    invented += [*pack.bosses.values(), *pack.rivers.values(), *pack.boss_dice.values()]
    assert {entry.origin for entry in invented} == {"stand-in"}


def test_a_correction_holds_here_and_in_new_tables_while_running_ones_keep_their_pack(own_server):
    table, running = started(own_server), started(own_server)
    waiting = Table.create(own_server, "massive-darkness")
    waiting.join("Cy")
    assert "Stand-in" in table.public.get("/t/{code}/tv").text
    assert refusal(table.players[0].send("correct_entry:icons.3", MARKS)) == "host_only"
    table.host.do("correct_entry", "icons.3", **MARKS)
    own_server.restart()
    waiting.host.do("start")
    assert [icons(each) for each in (table, waiting, running)] == [(7, "mine"), (7, "mine"), (1, "stand-in")]
    assert tomllib.loads((own_server.data / FILE).read_text()) == {"format": 1, "icons": {"3": MARKS}}


def test_undo_and_rewind_take_a_correction_out_of_my_box_again(own_server):
    table = started(own_server)
    table.host.do("correct_entry", "icons.3", **MARKS)
    table.players[0].do("adjust", "1-xp", by=1)
    table.host.do("undo")
    assert icons(table) == icons(started(own_server)) == (1, "stand-in")
    table.host.do("correct_entry", "icons.3", **MARKS)
    table.host.do("rewind", before=table.host.choices("rewind")[-1])
    assert icons(started(own_server)) == (1, "stand-in")
    table.host.do("take_back_rewind")
    assert icons(table) == icons(started(own_server)) == (7, "mine")

    started(own_server).host.do("correct_entry", "icons.3", **MARKS | {"marks": 9})
    table.host.do("undo")
    assert icons(started(own_server)) == (9, "mine")


def test_a_bad_correction_changes_nothing(server):
    table = started(server)
    answer = table.host.attempt("correct_entry", "dice.blue", faces="blank, blank, 2 spoons, -, -, -")
    assert (refusal(answer), "2 spoons" in answer.text) == ("bad_value", True)
    assert not (server.data / FILE).exists()


def test_correcting_an_entry_keeps_its_comments_and_going_back_restores_a_later_hand_edit(tmp_path):
    box, pack = box_with(tmp_path, "[Icons.3]\n# Checked\nMarks = 4 # twice\n"), GAME.built_in_pack()
    corrected = pack.corrected({"icons.3": MARKS})
    box.follow(GAME, pack, corrected, going_back=False)
    assert "# Checked\nMarks = 7 # twice" in (tmp_path / FILE).read_text()
    box.follow(GAME, corrected, pack, going_back=True)
    assert box.open(GAME).pack.icons["3"].marks == 4


def test_every_entry_of_a_very_large_box_can_be_corrected_while_screens_hold_only_the_first(server):
    box_with(server.data, "".join(f'[skills.own-{n}]\nname = "Skill {n}"\n' for n in range(1_000)))
    table = started(server)
    keys = [offer["key"] for offer in table.host.read()["offers"]]
    assert len(keys) == len(set(keys))
    assert sum(key.startswith("correct_entry:skills.") for key in keys) == 1_036
    with table.host.socket("dashboard") as socket:
        socket.send("sheet box-sheet")
        sheet = "".join(drain(socket) + drain(socket))
        socket.send("sheet form-sheet correct_entry:skills.own-399")
        form = "".join(drain(socket) + drain(socket))
    assert (sheet.count('<details id="entry-skills-'), "The other 886 are on" in sheet) == (150, True)
    assert 'value="Skill 399"' in form
    values = Box(server.data).open(GAME).pack.skills["own-399"].values
    table.host.do("correct_entry", "skills.own-399", **values | {"name": "Last"})
    assert Box(server.data).open(GAME).pack.skills["own-399"].name == "Last"
    table.host.do("undo")
    assert Box(server.data).open(GAME).pack.skills["own-399"].name == "Skill 399"
