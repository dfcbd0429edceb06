"""My box under edits, table corrections, undo, rewind, taking back, pack updates and restarts."""

import tomllib
from random import Random
from typing import NamedTuple

import pytest

from gamenight.boxes.box import Box
from gamenight.games import GAMES
from tests.support.api import Table

GAME = GAMES["massive-darkness"]
BUILT_IN = {key: GAME.built_in_pack().entry(key).values for key in ("icons.3", "icons.4")}
CHOICES = {"marks": range(6), "skill": (False, True), "manipulation": (False, True)}


def edit_box(server, key, **values):
    kind, id = key.split(".")
    cells = {
        name: ("yes" if value else "no") if isinstance(value, bool) else value
        for name, value in values.items()
    }
    answer = server.request("POST", f"/box/{GAME.id}/{kind}/entry?id={id}", server.key, data=cells)
    assert answer.status_code == 303, answer.text


def boxed(server, key):
    return Box(server.data).open(GAME).pack.entry(key).values


def at_table(table, key):
    icons = table.public.view["track"][int(key.split(".")[1]) - 1]["icons"]
    return {name: icons[name] for name in CHOICES}


def correct(table, key, **values):
    table.host.do("correct_entry", key, **at_table(table, key) | values)


def rewind(table, moves=1):
    table.host.do("rewind", before=table.host.choices("rewind")[moves - 1])


def test_undo_after_a_restart_puts_back_what_the_box_held(own_server):
    table = Table.started(own_server, GAME.id)
    edit_box(own_server, "icons.3", marks=4)
    correct(table, "icons.3", marks=6)
    own_server.restart()
    table.host.do("undo")
    assert (boxed(own_server, "icons.3")["marks"], at_table(table, "icons.3")["marks"]) == (4, 1)


def test_taking_back_a_rewind_writes_the_correction_again(server):
    table = Table.started(server, GAME.id)
    edit_box(server, "icons.3", marks=4)
    correct(table, "icons.3", marks=6)
    rewind(table)
    assert boxed(server, "icons.3")["marks"] == 4
    table.host.do("take_back_rewind")
    assert boxed(server, "icons.3")["marks"] == at_table(table, "icons.3")["marks"] == 6


def test_taking_back_a_rewind_reaches_a_correction_made_long_after_it(server):
    table = Table.started(server, GAME.id)
    table.players[0].do("adjust", "1-xp", by=1)
    rewind(table)
    correct(table, "icons.3", marks=6)
    for _ in range(55):
        assert table.players[0].send("adjust:1-xp", {"by": 1}).status_code == 200
    table.host.do("take_back_rewind")
    assert "icons" not in tomllib.loads((server.data / f"box/{GAME.id}.toml").read_text())


class Move(NamedTuple):
    table: dict
    """The table's entries after it."""
    write: tuple = ()
    """For a correction: the key, and what the box held before and after."""


class Reference:
    """The rule in its plainest form. The box holds None for an entry that is as built in."""

    def __init__(self):
        self.box, self.moves = dict.fromkeys(BUILT_IN), [Move(dict(BUILT_IN))]

    def values(self, key):
        return self.box[key] or BUILT_IN[key]

    def correct(self, key, name, value):
        was, now = self.box[key], self.moves[-1].table[key] | {name: value}
        self.box[key] = was | {name: value} if was else now
        self.moves = [*self.moves, Move(self.moves[-1].table | {key: now}, (key, was, self.box[key]))]

    def swap(self, key, old, new):
        if self.box[key] == old:
            self.box[key] = new
        elif self.box[key]:
            old, new = old or BUILT_IN[key], new or BUILT_IN[key]
            self.box[key] = {
                name: new[name] if held == old[name] else held for name, held in self.box[key].items()
            }

    def go_to(self, moves):
        for move in reversed(self.moves):
            if move.write and not any(move is kept for kept in moves):
                self.swap(move.write[0], move.write[2], move.write[1])
        for move in moves:
            if move.write and not any(move is kept for kept in self.moves):
                self.swap(*move.write)
        self.moves = moves


@pytest.mark.parametrize("seed", [1, 2])
def test_a_seeded_mix_agrees_with_the_reference(own_server, seed):
    luck, table, model = Random(seed), Table.started(own_server, GAME.id), Reference()
    set_aside, played_on, done = None, False, set()
    actions = {
        "edit": 3,
        "reset": 1,
        "correct": 6,
        "undo": 4,
        "rewind": 3,
        "take back": 4,
        "update": 1,
        "restart": 0.3,
    }
    for step in range(120):
        (action,) = luck.choices(list(actions), actions.values()) if step != 60 else ["restart"]
        key, name = luck.choice(list(BUILT_IN)), luck.choice(list(CHOICES))
        value = luck.choice([each for each in CHOICES[name] if each != model.moves[-1].table[key][name]])
        if action == "edit":
            edit_box(own_server, key, **{name: value})
            model.box[key] = model.values(key) | {name: value}
        elif action == "reset":
            own_server.request(
                "POST", f"/box/{GAME.id}/icons/action?id={key[-1]}&action=reset", own_server.key
            )
            model.box[key] = None
        elif action == "correct":
            correct(table, key, **{name: value})
            model.correct(key, name, value)
            played_on = True
        elif action == "undo" and model.moves[-1].write:
            table.host.do("undo")
            model.go_to(model.moves[:-1])
        elif action == "rewind" and model.moves[1:]:
            rewind(table, back := luck.randint(1, min(3, len(model.moves) - 1)))
            set_aside, played_on = model.moves, False
            model.go_to(model.moves[:-back])
        elif action == "take back" and set_aside:
            table.host.do("take_back_rewind")
            back_to, set_aside, played_on = set_aside, model.moves if played_on else None, False
            model.go_to(back_to)
        elif action == "update":
            moves = len(table.host.choices("rewind"))
            table.host.do("update_pack")
            if len(table.host.choices("rewind")) > moves:
                model.moves = [*model.moves, Move({key: model.values(key) for key in BUILT_IN})]
                played_on = True
        elif action == "restart":
            own_server.restart()
        else:
            continue
        done.add(action)
        for key in BUILT_IN:
            assert (boxed(own_server, key), at_table(table, key)) == (
                model.values(key),
                model.moves[-1].table[key],
            ), (step, action)
    assert done == set(actions)
