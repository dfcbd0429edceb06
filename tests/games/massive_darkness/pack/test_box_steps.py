"""Set up my box. The values entered here are inputs, not real cards."""

import pytest

from gamenight.boxes.box import Box
from gamenight.engine import Origin
from tests.support.box_setup import Helper, guest_path
from tests.support.quest import GAME

BUILT_IN = GAME.built_in_pack()
STEPS = {step.id: step for step in GAME.box_steps(BUILT_IN)}
FACES = ["1 claw", "1 claw", "2 claws", "blank", "blank", "blank"]
BOSS = {"health": "33", "track": ["1", "-", "J"]}
ENTERED = {
    "skills": {"drawback": "other", "amount": "7"},
    "icons": {"skill": "yes", "marks": "5", "manipulation": "yes"},
    "dragon-die": {"faces": FACES},
    "cultists": {"health": "77"},
    "campaign-skills": {"drawback": "lose-xp", "amount": "7"},
    "runes": {},
    "stones": {"rune": "none", "loot": "none"},
    "dragon": BOSS,
    "quests": {"name": "The Gate", "objectives": "Open it"},
    "levels": {"cost": "77", "health": "7", "mana": "7"},
    "numbers": {"value": "77"},
    "bosses": BOSS,
    "river": {"zones": "9", "souls": "1 2 3 4 5 6 7 9"},
    "judgement-die": {"faces": FACES},
}
PHOTOS = [id for id in STEPS if id not in ENTERED]


@pytest.fixture
def guest(own_server):
    helper = Helper(own_server, guest_path(own_server, GAME.id))
    with helper.client:
        yield helper


def box(server):
    return Box(server.data).contents(GAME).pack


def entries_of(step):
    return [key for card in step.cards for key in (card.key, *card.copies)]


def test_the_steps_hold_every_stand_in_but_the_quest_that_is_no_card():
    covered = {key for id in ENTERED for key in entries_of(STEPS[id])}
    stand_ins = {key for key, entry in BUILT_IN.entries() if entry.origin is Origin.STAND_IN}
    assert stand_ins ^ covered == {"quests.custom"}
    assert next(iter(STEPS)) == "skills"


def test_no_form_opens_with_a_stand_ins_value():
    for id in ENTERED:
        for card in STEPS[id].cards:
            asked = set(BUILT_IN.entry(card.key).correctable())
            # Their names are printed.
            kept = {"name"} if id in ("campaign-skills", "quests") else set()
            assert asked - card.blank.keys() == kept, card.key


def test_each_step_saves_and_no_stand_ins_value_becomes_the_hosts(own_server, guest):
    photo = guest.photo("A card")
    for id, cells in ENTERED.items():
        while page := guest.open(id):
            answer = page.save(**cells, **({"photo": photo} if STEPS[id].takes_photo else {}))
            assert answer.status_code < 400, (id, answer.text)
    pack = box(own_server)
    for id in ENTERED:
        for key in entries_of(STEPS[id]):
            old, new = BUILT_IN.entry(key).values, pack.entry(key).values
            # What the guest has tapped is some stand-ins' value too.
            same = {
                name for name, value in old.items() if value == new[name] and value not in ("", True, "other")
            }
            assert (pack.entry(key).origin, same) == (
                Origin.MINE,
                {"name"} if id == "campaign-skills" else set(),
            ), key
    assert [step.id for step in GAME.box_steps(pack) if step.done < len(step.cards)] == PHOTOS


def test_a_form_that_is_saved_untouched_enters_nothing(own_server, guest):
    assert {guest.open(id).save().status_code for id in STEPS} == {422}
    assert Box(own_server.data).read(GAME) == b""


def test_a_photo_of_a_known_card_leaves_its_origin(own_server, guest):
    for id in PHOTOS:
        page = guest.open(id)
        assert page.save(photo=(photo := guest.photo(id))).status_code < 400
        entry = box(own_server).entry(page.key)
        assert (entry.photo, entry.origin) == (photo, BUILT_IN.entry(page.key).origin)


def test_a_photo_alone_enters_a_skill_and_both_copies_of_a_campaigns(own_server, guest):
    for id in ("skills", "campaign-skills"):
        guest.open(id).save(photo=guest.photo(id))
    mine = [skill for skill in box(own_server).skills.values() if skill.origin is Origin.MINE]
    assert [(s.name, s.ability, s.is_unread, bool(s.photo)) for s in mine] == [
        (name, "", True, True) for name in ("Draconic skill 1", "Dragon Speed", "Dragon Speed")
    ]


def test_a_copy_that_was_entered_at_a_table_is_not_overwritten():
    pack = BUILT_IN.corrected({"skills.dragon-speed-1": {"ability": "Its own text"}})
    card = next(step for step in GAME.box_steps(pack) if step.id == "campaign-skills").cards[0]
    assert (card.key, card.copies, card.is_done) == ("skills.dragon-speed-2", (), False)


def test_cards_of_one_name_are_told_apart_by_their_level():
    assert [card.name for card in STEPS["mobs"].cards[:2]] == ["Demons, from level 1", "Demons, from level 3"]
