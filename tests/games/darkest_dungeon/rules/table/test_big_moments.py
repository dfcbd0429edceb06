import re

import pytest

from gamenight.engine import HOST, Highlight
from gamenight.games.darkest_dungeon.pack.portraits import PORTRAITS
from gamenight.games.darkest_dungeon.rules.table import big_moments
from gamenight.resources import STATIC
from tests.games.darkest_dungeon.expedition import PACK, A, B, Expedition, exploring, fighting, pack_with

SCENES = (STATIC.parent / "templates/darkest_dungeon/show.html").read_text("utf-8")


def moments(played):
    """Each is for everyone, and has a scene."""
    found = []
    for line in played.lines:
        if moment := line.event if isinstance(line.event, Highlight) else line.event and line.event.highlight:
            assert line.to is None
            assert moment.name in " ".join(re.findall('data-scene="(.*?)"', SCENES)).split()
            found.append(moment)
    return found


def names(played):
    return [moment.name for moment in moments(played)]


def test_entering_is_a_big_moment_and_an_ordinary_fight_is_none():
    assert names(Expedition().do(HOST, "enter")) == ["entering"]
    game = exploring("monsters.m")
    assert names(game.do(HOST, "flip")) == []
    assert names(game.do(HOST, "adjust", f"{game.foe(1)}-hp", by=-99)) == []


def test_the_torch_is_shown_as_it_sinks_past_a_marker_and_goes_out_but_not_as_it_is_relit():
    game = exploring()
    steps = [moments(game.do(HOST, "adjust", "torch", by=by)) for by in (-3, -1, 1, -7, -1)]
    torches = [[(each.name, each.values) for each in step if "torch" in each.values] for step in steps]
    assert torches == [
        [],
        [("torch", {"was": 7, "torch": 6})],
        [],
        [("darkness", {"was": 7, "torch": 0})],
        [],
    ]


def test_the_torch_goes_out_with_no_marker_at_0_too():
    game = exploring(markers_pitch_black={"at": 1})
    game.do(HOST, "set_numbers", torch=1, hoard=0)
    assert names(game.do(HOST, "flip")) == ["darkness"]


def test_a_trap_springs_when_it_is_flipped_or_with_real_cards_when_it_is_named():
    (trap,) = moments(exploring("traps.firedamp").do(HOST, "flip"))
    assert (trap.name, trap.title, trap.values) == ("trap", "Firedamp", {"stand-in": 1})
    game = exploring("traps", options={"cards": "table"})
    assert names(game.do(HOST, "flip")) == []
    assert names(game.do(HOST, "enter_card", card="traps.firedamp")) == ["trap"]


@pytest.mark.parametrize(("card", "name"), [("afflictions.gloom", "affliction"), ("virtues.grit", "virtue")])
def test_an_affliction_or_a_virtue_shows_its_character(card, name):
    game = exploring(options={"cards": "table"}, characters_a={"picture": "hook"}).adjust(A, stress=10)
    (moment,) = moments(game.do(1, "enter_card", card=card))
    assert (moment.name, moment.values) == (name, {"hook": 1})


@pytest.mark.parametrize(("roll", "name"), [("5", "deaths-door"), ("4", "death")])
def test_deaths_door_is_shown_either_way(roll, name):
    assert names(exploring().adjust(A, hp=-99).do(1, "enter_roll", die1=roll)) == [name]


def test_a_heart_attack_is_a_death():
    (moment,) = moments(exploring().do(HOST, "adjust", f"{B}-stress", by=20))
    assert (moment.name, moment.title) == ("death", "B is dead")


def test_a_boss_enters_with_its_advice_and_one_with_no_portrait_has_its_icon():
    (widow,) = moments(exploring("bosses.the-salt-widow").do(HOST, "flip"))
    assert (widow.name, widow.values["witch"], widow.story) == ("boss", 1, PACK.bosses["the-salt-widow"].note)
    (own,) = moments(exploring("bosses.z").do(HOST, "flip"))
    assert (own.icon, own.values) == ("beast", {})


def test_a_boss_dies_with_its_spoils_also_by_the_hosts_hand():
    for verb, about, values in (("adjust", "5-hp", {"by": -99}), ("end_fight", None, {})):
        game = fighting("bosses.z")
        game.do(HOST, "set_numbers", torch=9, hoard=7)
        (moment,) = moments(game.do(HOST, verb, about, **values))
        assert moment.name == "boss-slain"
        assert moment.parts == ("Level 2", "Full HP, no Stress", "7 coins to share")


def test_the_last_boss_leaves_no_spoils_but_the_victory():
    game = Expedition()
    game.do(HOST, "set_level", level=5)
    slain, victory = moments(game.entered("bosses.z").flip().do(HOST, "end_fight"))
    assert (slain.parts, victory.name) == ((), big_moments.VICTORY.name)


@pytest.mark.parametrize("has_reserves", [True, False])
def test_a_lost_campaign_ends_in_defeat(has_reserves):
    game = Expedition(pack=pack_with()).entered()
    if not has_reserves:
        game.state.buried = game.state.reserves
        game.rearranged()
    for hero in game.each("id"):
        last = game.do(HOST, "adjust", f"{hero}-stress", by=20)
    assert names(game.do(HOST, "give_up") if has_reserves else last)[-1] == "defeat"


def test_every_character_and_boss_of_the_starter_set_has_a_portrait_of_its_own_that_the_tv_can_show():
    drawn = re.findall(
        '<symbol id="(.*?)"', (STATIC / "icons/darkest_dungeon_portraits.svg").read_text("utf-8")
    )
    assert drawn == [picture for pictures in PORTRAITS.values() for picture in pictures]
    assert [name for name in drawn if f'"{name}"' not in SCENES] == []
    for kind, pictures in PORTRAITS.items():
        used = sorted(card.picture for card in PACK.of_kind(kind).values())
        assert used == sorted(set(pictures) - {"stranger"})
