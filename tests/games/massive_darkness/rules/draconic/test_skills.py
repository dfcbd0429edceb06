"""The Draconic skill deck, and gaining a skill."""

import pytest

from gamenight.engine import HOST
from gamenight.games.massive_darkness.state import HeldSkill
from tests.games.massive_darkness.draconic_track import SKILL, checklist
from tests.support.quest import GAME, Quest, X


def test_three_shuffled_skills_lie_face_up():
    rows = [[skill.id for skill in Quest(seed=seed).view().skill_row] for seed in (1, 2)]
    assert [len(row) for row in rows] == [3, 3]
    assert rows[0] != rows[1]
    assert "lay 3 face up" in checklist(skills="table")


def test_each_hero_takes_one_of_three_skills_in_any_order():
    game = Quest(3, SKILL).to_darkness(1).next()
    for seat in (3, 1, 2):
        game.do(seat, "take_skill", skill=game.choices(seat, "take_skill")[0])
        assert not game.can(seat, "take_skill")
    assert [len(skills) for skills in game.each("skills")] == [1, 1, 1]
    assert game.view().clock.round == 2


def test_the_row_is_refilled_after_each_pick():
    game = Quest(2, SKILL).to_darkness(1).next()
    first, *rest = game.choices(1, "take_skill")
    top = game.state.skills.deck[0]
    assert game.do(1, "take_skill", skill=first).revealed
    assert game.choices(2, "take_skill") == [*rest, top]


def test_a_one_shot_uses_26_of_the_36_skills():
    game = Quest()
    game.adjust(1, level=4)
    assert (len(game.state.pack.skills), game.view().skills_in_deck + len(game.view().skill_row)) == (36, 26)


def test_a_skill_has_a_name_an_ability_and_a_drawback():
    (skill,) = Quest().give(1, X).heroes[0].skills
    assert (skill.name, skill.ability, skill.drawback) == ("X", "Defending: +1 shield.", "Take 1 Wound.")


def test_a_deck_that_runs_out_offers_what_remains():
    game = Quest(3, SKILL).to_darkness(1)
    game.give(1, *list(game.state.skills.deck))
    game.state.hero(1).skills.append(HeldSkill(card=game.state.skills.row.pop()))
    game.rearranged().next()
    for seat, left in ((1, 2), (2, 1)):
        assert len(game.choices(seat, "take_skill")) == left
        game.do(seat, "take_skill", skill=game.choices(seat, "take_skill")[0])
    assert (game.said("No Draconic skill"), game.view().clock.round) == (
        ["No Draconic skill is left for Cy"],
        2,
    )


def test_a_real_card_is_counted_and_never_gets_a_stand_ins_drawback():
    game = (
        Quest(1, {2: {"skill": True, "marks": 1, "manipulation": True}}, skills="table").to_darkness(1).next()
    )
    assert game.view().skill_row == ()
    game.do(1, "took_skill", name="Wyrm Eye")
    assert "Refill the row to 3" in game.said("takes Wyrm Eye")[0]
    game.do(1, "enter_claws", claws=1)
    (skill,) = game.heroes[0].skills
    assert (skill.name, skill.drawback, skill.plain) == ("Wyrm Eye", "As on the real card.", False)


@pytest.mark.parametrize(("verb", "values"), [("take_skill", {"skill": X}), ("took_skill", {"name": "x"})])
def test_a_real_card_from_my_box_applies_its_own_drawback(verb, values):
    game = (
        Quest(1, {2: {"skill": True, "marks": 1, "manipulation": True}}, skills="table").to_darkness(1).next()
    )
    game.do(1, verb, **values)
    game.do(1, "enter_claws", claws=1)
    assert game.each("health") == [7]


def test_the_host_grants_a_skill_and_takes_one_back():
    game = Quest().next()
    game.do(HOST, "grant_skill", 2)
    game.do(2, "take_skill", skill=game.view().skill_row[0].id)
    assert (len(game.heroes[1].skills), game.can(1, "next")) == (1, True)
    game.do(HOST, "return_skill", 2, skill=game.heroes[1].skills[0].id)
    assert (game.heroes[1].skills, game.view().skills_in_deck) == ((), 23)


def test_a_real_skills_form_starts_from_its_typed_name_and_no_invented_text():
    game = Quest(1, pack=GAME.built_in_pack(), skills="table").to_darkness(1).next()
    game.do(1, "took_skill", name="Fire Skin")
    typed = {field.name: field.default for field in game.offer(1, "enter_skill").fields}
    assert typed == {
        "photo": "",
        "name": "Fire Skin",
        "ability": "",
        "drawback": "other",
        "amount": 1,
        "other": "",
    }
    game.do(1, "enter_skill", **typed | {"drawback": "gain-fire"})
    assert [(s.name, s.drawback, s.origin) for s in game.heroes[0].skills] == [
        ("Fire Skin", "Gain 1 Fire.", "mine")
    ]


PHOTO = "a" * 24
NEW_CARD = {"photo": PHOTO, "drawback": "other", "amount": 1, "name": ""}


def at_the_real_deck(heroes=1, **options):
    icons = {2: {"skill": True, "marks": 2, "manipulation": True}}
    return Quest(heroes, icons, skills="table", **options).to_darkness(1).next()


def test_a_new_card_is_entered_as_it_is_taken_and_its_drawback_applies():
    game = at_the_real_deck()
    game.do(1, "take_new_skill", **NEW_CARD | {"drawback": "take-wounds", "amount": 3})
    game.do(1, "enter_claws", claws=1)
    (skill,) = game.heroes[0].skills
    assert (skill.name, skill.photo, skill.ability, skill.origin) == ("Draconic skill 26", PHOTO, "", "mine")
    assert game.each("health") == [5]


def test_a_new_card_of_which_nothing_is_entered_is_taken_and_not_kept():
    game = at_the_real_deck()
    game.do(1, "take_new_skill", **NEW_CARD | {"photo": ""})
    assert (len(game.state.heroes[0].skills), game.state.corrections) == (1, {})


def test_a_new_card_never_overwrites_one_of_that_name_or_another_heros():
    game = at_the_real_deck(3)
    for seat, name in enumerate(("x", "", ""), 1):
        game.do(seat, "take_new_skill", **NEW_CARD | {"name": name})
    assert [(skill.name, skill.drawback, skill.photo) for (skill,) in game.each("skills")] == [
        ("X", "Take 1 Wound.", PHOTO),
        ("Draconic skill 26", "Do what the card says.", PHOTO),
        ("Draconic skill 25", "Do what the card says.", PHOTO),
    ]


def test_a_campaigns_card_takes_its_own_place_by_its_name():
    game = at_the_real_deck(mode="campaign")
    game.do(1, "take_new_skill", **NEW_CARD | {"name": "Dragon Speed"})
    assert [(skill.id, skill.ability) for skill in game.heroes[0].skills] == [("dragon-speed-1", "")]


def test_a_skill_that_is_only_a_photo_is_resolved_on_the_table_until_its_drawback_is_entered():
    game = at_the_real_deck()
    game.do(1, "take_new_skill", **NEW_CARD)
    game.do(1, "enter_claws", claws=2)
    game.do(1, "resolve_drawback", skill="card-26")
    assert game.log[-1] == "Ann: Do what the card says (claw 1, Draconic skill 26)"
    typed = {field.name: field.default for field in game.offer(1, "enter_skill").fields}
    game.do(1, "enter_skill", **typed | {"drawback": "gain-fire"})
    assert (game.each("fire"), game.heroes[0].skills[0].photo) == ([1], PHOTO)
    assert not game.can(1, "enter_skill")
