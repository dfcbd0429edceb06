"""A compound name is the string that programs see, and knows its parts."""

import copy
import json

from gamenight.engine import EntryKey, Subject


def test_an_entry_key_stands_for_its_string_in_a_dict_and_in_json():
    key = EntryKey("cards", "fireball")
    assert ({"cards.fireball": 1}[key], json.dumps({key: key})) == (1, '{"cards.fireball": "cards.fireball"}')


def test_a_key_that_is_read_ends_its_kind_at_the_first_dot():
    keys = map(EntryKey.parse, ["cards.fireball", "cards.a.b", "cards"])
    assert [(key.kind, key.id) for key in keys] == [("cards", "fireball"), ("cards", "a.b"), ("cards", "")]


def test_a_subject_keeps_the_hyphens_in_its_owner_and_its_parts():
    subject = Subject.of(Subject("salt-rat", "long-bow", 2))
    assert (subject, subject.owner, subject.parts) == ("salt-rat-long-bow-2", "salt-rat", ("long-bow", "2"))


def test_in_a_plain_string_the_owner_ends_at_the_first_hyphen():
    subjects = map(Subject.of, ["h1-long-bow", "h1", ""])
    assert [(each.owner, each.parts) for each in subjects] == [("h1", ("long-bow",)), ("h1", ()), ("", ())]


def test_a_copy_keeps_its_parts():
    key, subject = copy.deepcopy((EntryKey("cards", "a"), Subject("salt-rat", "hp")))
    assert (key.kind, key.id, subject.owner, subject.parts) == ("cards", "a", "salt-rat", ("hp",))
