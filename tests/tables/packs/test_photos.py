"""A photo that is taken at a table reaches My box as any correction does."""

from gamenight.boxes.contents import contents_of
from gamenight.boxes.file_text import as_toml, rewritten
from gamenight.boxes.writes import changes_for, undoing, writes_for
from gamenight.engine import Packed, amend
from gamenight.games import GAMES
from tests.support.api import Table
from tests.support.box_setup import card_picture

GAME = GAMES["massive-darkness"]
FIRST, SECOND, THIRD = "a" * 24, "b" * 24, "c" * 24


class Evening:
    """A table's state beside the box that it started from."""

    def __init__(self, stored=None):
        self.data = as_toml(stored or {}).encode()
        self.state = Packed()
        self.state.use(self.box.pack)

    @property
    def box(self):
        return contents_of(GAME, self.data)

    def write(self, writes):
        self.data = rewritten(self.data, changes_for(self.box, writes)).encode()

    def amend(self, key, **values):
        before = self.state.pack
        amend(self.state, key, values)
        self.write(writes := list(writes_for(self.box, before, self.state.pack, [key])))
        return writes

    def go_back(self, writes, keep_added=False):
        self.write(undoing(self.box, writes, keep_added=keep_added))


def test_a_photo_alone_leaves_a_stand_in_a_stand_in_here_and_in_the_box():
    evening = Evening()
    writes = evening.amend("skills.card-01", photo=FIRST)
    for skill in (evening.state.pack.skills["card-01"], evening.box.pack.skills["card-01"]):
        assert (skill.photo, skill.origin) == (FIRST, "stand-in")
    evening.go_back(writes)
    assert evening.box.stored == {}


def test_a_later_correction_with_no_photo_keeps_the_one_that_is_there():
    evening = Evening()
    evening.amend("skills.card-01", photo=FIRST)
    evening.amend("skills.card-01", amount=2, photo="")
    for skill in (evening.state.pack.skills["card-01"], evening.box.pack.skills["card-01"]):
        assert (skill.photo, skill.amount, skill.origin) == (FIRST, 2, "mine")


def test_undo_removes_a_card_that_was_added_with_its_photo_and_a_rewind_keeps_both():
    for keep_added in (False, True):
        evening = Evening()
        writes = evening.amend("skills.claw", name="Claw", photo=FIRST)
        assert evening.box.pack.skills["claw"].photo == FIRST
        evening.go_back(writes, keep_added)
        assert [values["photo"] for values in evening.box.stored.values()] == [FIRST] * keep_added


def test_going_back_restores_the_earlier_photo_unless_the_box_has_a_newer_one():
    evening = Evening({"skills.card-01": {"photo": FIRST}})
    evening.go_back(writes := evening.amend("skills.card-01", photo=SECOND))
    assert evening.box.pack.skills["card-01"].photo == FIRST
    evening.data = as_toml({"skills.card-01": {"photo": THIRD}}).encode()
    evening.go_back(writes)
    assert evening.box.pack.skills["card-01"].photo == THIRD


def test_only_the_host_and_a_seat_whose_move_takes_a_photo_may_send_one(server):
    table, picture = Table.started(server, "draco-magi", ("Ann", "Bo")), card_picture("Sun")
    lobby = server.request("POST", "/api/tables", server.key, json={"game": "draco-magi"}).json()["code"]
    waiting = server.request("POST", f"/api/tables/{lobby}/seats", None, json={"name": "Cy"}).json()["token"]

    def status(code, token):
        return server.request("POST", f"/t/{code}/photos", token, content=picture).status_code

    assert [status(table.code, token) for token in (server.key, table.players[0].token, None)] == [
        200,
        200,
        403,
    ]
    assert status(lobby, waiting) == 403


def test_fetching_a_photo_tells_nobody_anything(own_server):
    table = Table.started(own_server, "draco-magi", ("Ann", "Bo"))
    name = own_server.request(
        "POST", f"/t/{table.code}/photos", own_server.key, content=card_picture("Sun")
    ).json()["photo"]

    def traces():
        files = {path: path.read_bytes() for path in own_server.data.rglob("*") if path.is_file()}
        return (
            files,
            own_server.output,
            own_server.request("GET", f"/t/{table.code}/host", own_server.key).text,
        )

    traces()
    before = traces()
    answer = own_server.request("GET", f"/photos/{name}.jpg", table.players[0].token)
    assert (answer.status_code, "set-cookie" in answer.headers) == (200, False)
    assert traces() == before
