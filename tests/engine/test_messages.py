"""A text reads as English, and is translated when it is shown."""

import copy
import pickle

import pytest
from markupsafe import Markup, escape

from gamenight.engine import (
    Chapter,
    Measure,
    Reason,
    Text,
    _,
    all_of,
    any_of,
    capitalised,
    joined,
    lowered,
    ngettext,
    pgettext,
)
from gamenight.engine.messages import translated
from gamenight.engine.stored_text import dump_text, load_text
from gamenight.games import GAMES
from tests.support.german import in_german

OGRE = _("the Ogre")
HIT = _("{hero} has hit {monster}", hero="Ann", monster=OGRE)


def wounds(count):
    return ngettext("{count} Wound", "{count} Wounds", count)


@pytest.mark.parametrize(
    ("text", "english", "german"),
    [
        (HIT, "Ann has hit the Ogre", "der Oger wurde von Ann getroffen"),
        (wounds(0), "0 Wounds", "keine Wunde"),
        (wounds(1), "1 Wound", "eine Wunde"),
        (wounds(3), "3 Wounds", "3 Wunden"),
        (pgettext("verb", "Rest"), "Rest", "Rasten"),
        (pgettext("noun", "Rest"), "Rest", "Rast"),
        (joined([OGRE, 2, "Miss"], " · "), "the Ogre · 2 · Miss", "der Oger · 2 · Miss"),
        (all_of(["Ann", "Bo", OGRE]), "Ann, Bo and the Ogre", "Ann, Bo und der Oger"),
        (any_of(["Ann", OGRE]), "Ann or the Ogre", "Ann oder der Oger"),
        (all_of([OGRE]), "the Ogre", "der Oger"),
        (any_of([]), "", ""),
        (capitalised(OGRE), "The Ogre", "Der Oger"),
        (lowered(OGRE), "the ogre", "der oger"),
        (Reason("missed", _("Miss")), "Miss", "Daneben"),
        (_("{coins:,} ({change:+})", coins=1200, change=3), "1,200 (+3)", "1.200 (+3)"),
    ],
)
def test_a_text_is_english_until_it_is_shown_in_another_language(text, english, german):
    with in_german():
        assert (text, translated(text)) == (english, german)
    assert translated(text) == english


def test_what_somebody_typed_is_never_translated_or_taken_for_a_placeholder():
    with in_german():
        assert translated("Miss") == "Miss"
        hit = _("{hero} has hit {monster}", hero="{monster}", monster="Miss")
        assert translated(hit) == "Miss wurde von {monster} getroffen"


def test_braces_in_a_message_without_values_are_ordinary_characters():
    assert translated(_("Write {} or {a}")) == "Write {} or {a}"


def test_in_html_the_message_and_its_values_are_escaped_once_and_markup_is_not():
    with in_german():
        assert escape(_("Fish & chips")) == "Fisch &amp; Pommes"
        hit = _("{hero} has hit {monster}", hero="<Ann>", monster=Markup("<b>Rat</b>"))
        assert escape(joined([hit, _("Fish & chips")], " & ")) == (
            "<b>Rat</b> wurde von &lt;Ann&gt; getroffen &amp; Fisch &amp; Pommes"
        )


def test_an_operation_on_strings_gives_a_plain_string():
    assert not any(isinstance(each, Text) for each in (HIT + ".", HIT.lower(), HIT[1:], f"{HIT}!", str(HIT)))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda text: pickle.loads(pickle.dumps(text))])
def test_a_copy_keeps_its_message_and_its_facts(duplicate):
    tagged = (Reason("hit", HIT), Chapter(HIT, 3, OGRE), Measure(HIT, "hits"))
    reason, chapter, measure = copies = [duplicate(each) for each in tagged]
    assert (reason.code, chapter.number, chapter.heading, measure.scale) == ("hit", 3, OGRE, "hits")
    with in_german():
        assert {*map(translated, copies)} == {"der Oger wurde von Ann getroffen"}


@pytest.mark.parametrize("message", ["Round {n:02d}", "{n:.0%}", "{{x}} {n}", "{N} {n}", "{n!r}"])
def test_a_message_that_could_not_be_saved_or_translated_cannot_be_made(message):
    with pytest.raises(ValueError, match="has braces that are not like"):
        _(message, n=1, N=2)


def test_a_fraction_keeps_its_sign_on_a_page_and_in_a_save():
    luck = _("Luck {amount:+}", amount=0.5)
    assert (escape(luck), load_text(dump_text(luck))) == ("Luck +0.5", "Luck +0.5")


def test_a_built_in_cards_name_can_be_sent_to_another_process():
    name = next(iter(GAMES["darkest-dungeon"].built_in_pack().monsters.values())).name
    copy = pickle.loads(pickle.dumps(name))
    assert (copy, copy.message) == (name, name.message)
