"""A big moment's words are stored and translated with the event that carries it."""

import json

import pytest

from gamenight.engine import DiceRolled, Highlight, Play, Sound, _
from gamenight.engine.chance import Chance, new_seed
from gamenight.languages.catalogues import PSEUDO, in_language
from gamenight.tables.history import events

MOMENT = Highlight(name="claws", title=_("Stand-in"), sound=Sound.BLOW, parts=(_("Printed"), "Ann"))


def logged(**arguments):
    play = Play(1, {}, Chance(seed=new_seed(1)))
    play.log("A line", **arguments)
    return play.lines[0].event


@pytest.mark.parametrize("dice", [None, DiceRolled(faces=("claw",))])
def test_a_highlight_is_translated_and_survives_an_export(dice):
    event = logged(event=dice, highlight=MOMENT)
    stored, wording = event.model_dump_json(), events.wording_of(event)
    assert events.is_highlight(stored)
    imported = events.with_wording(type(event).model_validate_json(stored), json.loads(wording))
    assert events.wording_of(imported) == wording
    with in_language(PSEUDO):
        shown = json.loads(events.translated_json(stored, wording))
    moment = shown.get("highlight", shown)
    assert ("⟦" in moment["title"], "⟦" in moment["parts"][0], moment["parts"][1]) == (True, True, "Ann")


def test_an_event_with_no_highlight_is_stored_as_it_was_released():
    stored = logged(event=DiceRolled(faces=("claw",))).model_dump_json()
    assert (json.loads(stored), events.is_highlight(stored)) == ({"type": "dice", "faces": ["claw"]}, False)
