"""The answer to an undo is the same at two tables that differ only in the Overlord's secrets."""

import json
from random import Random

import pytest

from tests.games.descent.maps import quest, thing
from tests.support.descent_night import arranged

TRAPS = ["spiked-pit", "crushing-block", "explosive-door", "mimic", "dodge"]
ROOM = quest(".....", ".G.$.", "..C..", ".....", things=[thing("door", 3, 2)])


def begun(server, armed=(), file=None, **arrangement):
    table = arranged(server, hand=TRAPS, heroes=["grey-ker", "silhouette"], seed=9, **arrangement)
    lord = table.players[0]
    if file:
        lord.do("load_preparation", prepared=json.dumps(file))
    for player in table.players:
        player.do("ready")
    for card in armed:
        lord.do("arm", card=card)
    return table


def said(answer):
    return answer.status_code, answer.json()


@pytest.mark.parametrize("map", ["starter", "none"])
def test_giving_threat_back_to_an_armed_pit(server, map):
    def story(table):
        bo = table.players[1]
        bo.do("declare", action="run")
        table.host.do("adjust", "threat", by=15)
        table.host.do("adjust", "threat", by=-15)
        bo.do("move", **{"to": bo.choices("move")[-1]} if map == "starter" else {"spaces": 1})
        return said(table.host.attempt("undo"))

    assert story(begun(server, ["spiked-pit"], map=map)) == story(begun(server, map=map))


def test_an_undo_that_no_trap_could_care_about_still_works(server):
    table = begun(server, ["spiked-pit"], map="starter")
    bo = table.players[1]
    bo.do("declare", action="run")
    table.host.do("adjust", "threat", by=1)
    bo.do("move", to=bo.choices("move")[-1])
    table.host.do("undo")
    assert table.public.view["standing"]["threat"] == 0


def test_taking_back_curses_that_may_have_paid_for_a_card_with_secret_threat(server):
    def story(table):
        lord, bo, _ = table.players
        bo.do("declare", action="run")
        bo.do("open_chest")
        table.host.do("fill_chest", grade="copper", coins=0, treasures=0, conquest=0, curses=2)
        lord.do("play_card", card="spiked-pit")
        answer = table.host.read()["offers"]
        return [said(table.host.send(offer["key"])) for offer in answer if offer["command"] == "undo"]

    rich, poor = (begun(server, threat=threat, secret_threat=True) for threat in (20, 0))
    assert story(rich) == story(poor)


def test_taking_back_a_correction_does_not_tell_which_card_was_discarded(own_server):
    def story(discarded):
        table = begun(own_server, change=lambda state: state["seen"].append("cards.spiked-pit"))
        values = json.loads(table.export())["pack"]["cards"]["spiked-pit"]
        names = [field["name"] for field in table.host.offer("correct_entry", "cards.spiked-pit")["fields"]]
        correction = {name: values[name] for name in names}
        table.host.do("correct_entry", "cards.spiked-pit", **correction | {"discard": 3})
        table.players[0].do("discard", card=discarded)
        seen = said(table.host.attempt("undo")), table.public.view["standing"]["threat"]
        table.host.do("correct_entry", "cards.spiked-pit", **correction)
        return seen

    assert story("spiked-pit") == story("crushing-block")


def test_a_move_to_other_stairs_does_not_tell_whether_both_are_dead_ends(server):
    def story(*far_end):
        stairs = [thing("stairs", 4, 0, pair=1), thing("stairs", 0, 0, pair=2), *far_end]
        table = begun(server, file=quest(".....#b", "..G..", ".....", things=stairs))
        bo = table.players[1]
        bo.do("declare", action="run")
        for x in (0, 4):
            table.host.do("put_figure", figure="h1", x=x, y=0)
        bo.do("take_stairs")
        return said(table.host.attempt("undo"))

    assert story() == story(thing("stairs", 6, 0, pair=2))


HERO_MOVES = ("declare", "move", "move", "open_door", "close_door", "open_chest", "take_money", "end_turn")


def hero_move(table, luck):
    """A hero's number and command, as chosen from what that hero is offered."""
    offers = [
        (number, offer)
        for number in (1, 2)
        for offer in table.players[number].read()["offers"]
        if offer["command"] in HERO_MOVES and offer["key"] != f"open_chest:h{number}-0"
    ]
    if not offers:
        return None
    number, offer = luck.choices(offers, [HERO_MOVES.count(offer["command"]) for _, offer in offers])[0]
    values = {f["name"]: luck.choice(f["choices"])["value"] if "choices" in f else 1 for f in offer["fields"]}
    return number, offer["key"], values


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("file", [None, ROOM], ids=["no map", "map"])
def test_seeded_play(server, file, seed):
    """Threat comes and goes between moves, but is gone before each, so that no armed card ever plays."""
    twins, luck, answers = [begun(server, armed, file) for armed in (TRAPS, ())], Random(seed), []

    def both(send):
        one, other = (said(send(table)) for table in twins)
        assert one == other
        return one

    while len(answers) < 12 and (chosen := hero_move(twins[0], luck)):
        for by in (luck.choice([2, 4, 8, 15]), -99):
            both(lambda table, by=by: table.host.attempt("adjust", "threat", by=by))
        both(lambda table, who=chosen[0], move=chosen[1:]: table.players[who].send(*move))
        for undoer in (lambda table: table.host, lambda table, who=chosen[0]: table.players[who]):
            if luck.random() < 0.7 and "undo" in undoer(twins[0]).commands:
                answers.append(both(lambda table, undoer=undoer: undoer(table).attempt("undo"))[0])
        assert twins[0].public.read() == twins[1].public.read()
    assert 200 in answers
