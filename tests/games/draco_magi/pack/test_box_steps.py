from gamenight.boxes.box import Box
from gamenight.games.draco_magi.pack.box_steps import box_steps
from tests.games.draco_magi.battles import GAME
from tests.support.api import Table
from tests.support.box_setup import Helper, guest_path


def pack_of(server):
    return Box(server.data).open(GAME).pack


def progress(server):
    return {step.id: (step.done, len(step.cards)) for step in box_steps(pack_of(server))}


def test_each_step_saves_only_what_was_given(server):
    guest = Helper(server, guest_path(server, "draco-magi"))
    guest.open("specials").save(photo=guest.photo("Battle"))
    guest.open("base").save(breath="0", shield="2", melee="3")
    assert not pack_of(server).dragons["battle"].has_numbers
    guest.open("numbers").save(breath="1", shield="1", melee="2")
    guest.open("battlefields").save(photo=guest.photo("Canyon"), gem="red")
    guest.open("other-battlefields").save(photo=guest.photo("Bog"))
    guest.open("other-battlefields").save(name="Bog", gem="none", text="Words")
    pack = pack_of(server)
    assert {id: (card.melee, card.text) for id, card in pack.dragons.items()} == {
        "battle": (2, ""),
        "black": (3, ""),
    }
    assert [(card.name, card.gem, card.text, bool(card.photo)) for card in pack.battlefields.values()] == [
        ("Canyon", "red", "", True),
        ("Other battlefield 1", "ask", "", True),
        ("Bog", "none", "Words", False),
    ]
    assert progress(server) == {
        "specials": (1, 24),
        "base": (1, 8),
        "numbers": (2, 2),
        "battlefields": (1, 5),
        "other-battlefields": (2, 49),
    }


def test_what_a_table_has_entered_counts_as_done(server):
    table = Table.started(server, match="battlefields", method="complete")
    table.host.do("enter_dragon", "sun", breath=1, shield=1, melee=1, text="")
    table.host.do("enter_battlefield", "new", name="Bog", gem="red", text="")
    assert (progress(server)["specials"], progress(server)["other-battlefields"]) == ((1, 24), (1, 49))


def test_my_box_shows_no_numbers_for_a_dragon_with_only_a_photo(server):
    guest = Helper(server, guest_path(server, "draco-magi"))
    guest.open("specials").save(photo=guest.photo("Battle"))
    page = server.request("GET", "/box/draco-magi?kind=dragons&entry=battle", server.key).text
    assert "Its numbers have not been entered" in page
    assert "<dd>0</dd>" not in page
    assert "shield 0" not in page
