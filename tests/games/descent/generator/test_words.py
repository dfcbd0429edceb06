"""All that a generated quest can say fits its place, and can be translated once it is saved as text."""

from collections import Counter
from gettext import NullTranslations
from random import Random

from gamenight import limits
from gamenight.engine import Text, messages
from gamenight.games.descent.generator.drawings import DRAWINGS
from gamenight.games.descent.generator.quests import generate
from gamenight.games.descent.generator.words import anywhere, catalogue, sights
from gamenight.games.descent.generator.words.parts import Look
from gamenight.games.descent.pack.extras import Extras
from gamenight.games.descent.rules.map.plan import in_play
from gamenight.games.descent.rules.quests import starter
from tests.games.descent.generator.judging import PACK

TALES = [tale for theme in catalogue.THEMES for tale in theme.tales]
NAMED = [*anywhere.LIEUTENANTS, *(tale.foe for tale in TALES)]
PLACES = [
    *anywhere.ROOMS,
    *anywhere.VAULTS,
    *(place for each in catalogue.THEMES for place in (*each.starts, *each.rooms, each.vault, *each.lairs)),
]


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper()


def shouted(text):
    before = messages.catalogue.set(Shouting())
    try:
        return messages.translated(text)
    finally:
        messages.catalogue.reset(before)


def test_every_message_is_one_whole_line():
    for message in catalogue.messages():
        assert not message.values
        assert message.splitlines() == [message.strip()]


def test_names_are_short_and_none_is_used_twice():
    names = Counter(each.name for each in (*NAMED, *PLACES))
    assert [name for name, uses in names.items() if uses > 1] == []
    assert max(len(each.name) for each in (*TALES, *NAMED, *PLACES)) <= limits.NAME_LENGTH


def test_the_words_name_only_monsters_and_abilities_that_exist():
    wanted = {card for theme in catalogue.THEMES for card in theme.monsters} | {each.card for each in NAMED}
    assert wanted <= PACK.monsters.keys()
    assert sights.MONSTERS.keys() == {id for id, card in PACK.monsters.items() if not card.master}
    assert [Extras(abilities=each.abilities).abilities for each in NAMED] == [n.abilities for n in NAMED]


def test_every_look_has_places_and_drawings_with_even_rows():
    assert {place.look for place in PLACES} == DRAWINGS.keys() == set(Look)
    assert {len({*map(len, drawing)}) for drawings in DRAWINGS.values() for drawing in drawings} == {1}


def test_a_saved_story_is_translated_line_by_line():
    quest = generate(PACK, Random(1), "short", "normal", 3)
    for written, kept in zip(quest.areas, in_play(quest.text()).file.areas, strict=True):
        assert (kept.story, kept.note) == (written.story, written.note)
        assert [shouted(text) for text in (kept.name, kept.story, kept.note)] == [
            text.upper() for text in (written.name, written.story, written.note)
        ]


def test_a_line_that_an_author_adds_stays_as_typed():
    line = str(PLACES[0].story)
    assert shouted(starter.worded(f"{line}\n\nMind the step.")) == f"{line.upper()}\n\nMind the step."
    assert not isinstance(starter.worded("Mind the step.\n\nAnd the next."), Text)
