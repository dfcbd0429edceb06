from gamenight.testing.api import refusal
from gamenight.testing.secrecy import received
from tests.support.api import Table

TOP = ["treasures.wage-packet", "monsters.salt-rat"]
REST = ["traps.firedamp", "empty", "monsters.seep", "bosses.the-salt-widow", *["monsters.pit-hound"] * 4]


def test_the_order_and_the_mix_of_the_undrawn_cards_change_nothing_that_anyone_receives(server):
    def seen(deck):
        table = Table.started(server, "darkest-dungeon")
        table.host.do("enter")
        table = table.rearranged(lambda state: state.update(deck=deck))

        def story():
            yield table.players[0].attempt("flip")
            yield table.players[0].send("undo")
            yield table.players[1].attempt("flip")
            yield table.host.attempt("skip")

        return received(table, table.players, story())

    first = seen(TOP + REST)
    assert first == seen(TOP + ["empty"] * 7 + ["bosses.the-salt-widow"])
    assert first != seen(["empty", *TOP[1:], *REST])


def test_a_flip_cannot_be_undone_and_a_rewind_deals_the_same_card(server):
    table = Table.started(server, "darkest-dungeon")
    ann = table.players[0]
    ann.do("enter")
    ann.do("flip")
    flipped = ann.view
    assert refusal(ann.send("undo")) in ("blocked", "not_offered")
    table.host.do("rewind", before=table.host.choices("rewind")[0])
    ann.do("flip")
    again = ann.view
    assert [again[part] for part in ("card", "delve", "party")] == [
        flipped[part] for part in ("card", "delve", "party")
    ]
    assert [foe | {"id": 0} for foe in again["foes"]] == [foe | {"id": 0} for foe in flipped["foes"]]
    assert {foe["id"] for foe in again["foes"]}.isdisjoint(foe["id"] for foe in flipped["foes"])
