"""A text that has been stored can still be translated, and a stored text that is damaged does no harm."""

import json
from functools import reduce

import pytest
from markupsafe import escape
from pydantic import BaseModel

from gamenight.engine import Reason, StoredText, Text, _, all_of, capitalised, ngettext, pgettext
from gamenight.engine.messages import translated
from gamenight.engine.stored_text import RecordedText, dump_text, load_text, recorded, wording_of
from tests.support.german import in_german

HIT = _("{hero} has hit {monster}", hero="Zoë {0}", monster=_("the Ogre"))
TEXTS = [
    HIT,
    "Miss",
    ngettext("{count} Wound", "{count} Wounds", 1),
    pgettext("verb", "Rest"),
    capitalised(all_of([_("the Ogre"), 2, "Ann"])),
    Reason("hit", HIT),
    _("Write {}"),
]


class Words(BaseModel):
    stored: StoredText
    recorded: RecordedText


@pytest.mark.parametrize("text", TEXTS)
def test_a_text_reads_the_same_in_every_language_after_it_is_saved(text):
    read = Words.model_validate_json(Words(stored=text, recorded=text).model_dump_json())
    assert (read.stored, read.recorded) == (text, text)
    with in_german():
        assert translated(read.stored) == translated(read.recorded) == translated(text)


def test_a_plain_string_is_stored_as_itself():
    assert Words(stored="Miss", recorded="Miss").model_dump_json() == '{"stored":"Miss","recorded":"Miss"}'
    assert wording_of("Miss") is None
    assert not isinstance(recorded("Miss", None), Text)


def test_a_recorded_text_can_be_quoted_in_a_new_message():
    quoting = _("“{move}” is taken back", move=recorded(str(HIT), wording_of(HIT)))
    with in_german():
        assert (
            translated(load_text(dump_text(quoting)))
            == "“der Oger wurde von Zoë {0} getroffen” is taken back"
        )


@pytest.mark.parametrize(
    "wording",
    [
        "{not JSON",
        '{"message": 5}',
        json.dumps({"message": "{count} Wound", "plural": "{count} Wounds", "values": {"count": "x"}}),
    ],
)
def test_a_recorded_text_whose_wording_is_damaged_stays_english(wording):
    with in_german():
        assert escape(recorded("Fish & chips", wording)) == "Fish &amp; chips"


@pytest.mark.parametrize(
    ("stored", "says"),
    [
        (None, "not a message"),
        ({"message": ""}, "not a message"),
        ({"message": "a", "values": []}, "not a message"),
        ({"words": "a", "case": "upper"}, "not a message"),
        ({"message": "a", "plural": "b"}, "no count"),
        ({"message": "{hero}", "values": {"monster": "Rat"}}, "does not fit"),
        ({"message": "{hero.name}", "values": {"hero": "Ann"}}, "does not fit"),
        ({"message": "{hero:>99}", "values": {"hero": "Ann"}}, "does not fit"),
        ({"message": "{hero}" * 400, "values": {"hero": "x" * 400}}, "too long"),
        ({"parts": [""] * 400, "separator": "x" * 400}, "too long"),
        (reduce(lambda inner, _level: {"words": inner, "case": "lowered"}, range(30), "a"), "too deeply"),
    ],
)
def test_what_cannot_have_been_stored_is_refused(stored, says):
    with pytest.raises(ValueError, match=says):
        load_text(stored)
