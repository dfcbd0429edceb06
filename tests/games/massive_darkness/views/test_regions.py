"""What the regions work out from a view and its offers."""

import pytest

from gamenight.engine import HOST
from gamenight.games.massive_darkness.views.regions.answers import Hint
from gamenight.games.massive_darkness.views.regions.boss_quests.hades import NextSeizure
from gamenight.games.massive_darkness.views.regions.boss_quests.tally import Tally
from tests.games.massive_darkness.boss_quests import fight, with_class
from tests.games.massive_darkness.draconic_track import manipulating
from tests.games.massive_darkness.facing_enemies import facing
from tests.games.massive_darkness.views.screens import dashboard, phone, tv
from tests.support.quest import MIND, Quest, X, Y, nightmare


def test_only_a_players_own_card_says_how_many_dice_the_marks_are():
    game = Quest()
    game.adjust(1, marks=2)
    parties = phone(game).own_heroes, dashboard(game).party, tv(game).party
    assert [party.cards[0].gauges[-1].label for party in parties] == ["Marks = 2 dice", "Marks", "Marks"]


def test_each_of_a_heros_chips_changes_its_own_number():
    game = with_class("victor")
    game.do(1, "add_token", name="Blessing")
    (card,) = phone(game).own_heroes.cards
    assert {chip.label: chip.offer.about for chip in card.chips} == {
        "Level": "1-level",
        "XP": "1-xp",
        "Fire": "1-fire",
        "Frost": "1-frost",
        "Rogue": "1-rogue",
        "Blessing": "1-0",
    }


def test_rogue_tokens_are_explained_to_a_player_who_holds_one():
    game = with_class("victor")
    game.adjust(2, rogue=1)
    assert [phone(game, seat).own_heroes.cards[0].explains_rogue_tokens for seat in (1, 2)] == [False, True]
    assert not tv(game).party.cards[1].explains_rogue_tokens


def test_only_the_cultists_row_on_a_phone_has_a_button_for_a_mark():
    game = Quest().next()
    game.do(1, "spawn_cultists")
    game.do(1, "spawn_mob", name="Imps", health=2)
    cultists, imps = phone(game, 2).dungeon.enemies.rows
    assert ([button.adjust.about for button in cultists.mark_buttons], imps.mark_buttons) == (["2-marks"], ())
    assert dashboard(game).dungeon.enemies.rows[0].mark_buttons == ()


def test_the_spawn_dialog_has_a_row_for_each_species_with_its_healths_in_order():
    rows = phone(Quest(draconic=False)).dialogs.spawn.species
    assert (len(rows), rows[0].name, [card.health for card in rows[0].cards]) == (
        8,
        "Gryphon",
        [6, 7, 8, 10, 12, 15],
    )


def test_while_the_cultists_are_on_top_they_take_the_place_of_the_form_for_a_mob():
    game = Quest()
    assert [form.title for form in phone(game).dialogs.spawn.forms] == ["Another monster"]
    game.do(1, "spawn_cultists")
    dialog = phone(game).dialogs.spawn
    assert (dialog.cultists, [form.title for form in dialog.forms]) == (
        None,
        ["Another Mob", "Another monster"],
    )


def test_the_marker_has_no_arrow_back_from_the_first_space_and_no_arrows_on_a_phone():
    game = Quest()
    arrows = dashboard(game).track.arrows
    assert (arrows.back, arrows.forward, phone(game).track.arrows) == (None, "2", None)


@pytest.mark.parametrize(("marks", "buttons"), [(2, 3), (17, 18), (18, 0)])
def test_claws_are_tapped_up_to_seventeen_and_typed_beyond(marks, buttons):
    (tab,) = phone(manipulating(marks, X)).answer_bar.tabs
    assert len(tab.answer.buttons) == buttons


def test_the_dragons_claws_are_named_by_its_attacks():
    game = nightmare()
    game.pass_turns()
    assert phone(game).answer_bar.answer.buttons == [(0, "Earthquake"), (1, "Fire Breath"), (2, "Leap")]


def test_a_drawback_is_ticked_for_the_present_claw_as_soon_as_it_is_resolved():
    game = manipulating(2, Y, MIND)
    game.do(1, "enter_claws", claws=2)
    game.do(1, "resolve_drawback", skill=MIND)
    (roll,) = phone(game).situation_panel.rolls
    assert roll.status == "Claw 1 of 2"
    assert [(row.is_due, row.ticks) for row in roll.drawbacks] == [
        (True, [False, False]),
        (False, [True, False]),
    ]


def test_a_hero_who_must_wait_in_the_lair_is_told_why_and_can_tap_no_stone():
    game = nightmare()
    game.pick_up(1, "north")
    screen = dashboard(game, without_phones=[1, 2])
    assert screen.answer_bar.tabs[1].answer == Hint("Ann is in the middle of an activation.")
    targets = [
        sum(stone.is_target for zone in phone(game, seat).lair.board.zones for stone in zone.stones)
        for seat in (1, 2)
    ]
    assert targets == [7, 0]


def test_a_real_stones_faces_stand_in_a_row_for_each_rune():
    game = nightmare(real=True)
    game.pick_up(1, "north")
    rows = phone(game).answer_bar.answer.rows
    assert [(row.name, len(row.buttons)) for row in rows[::4]] == [("north west", 4), ("no rune", 4)]


def test_an_enemys_question_has_a_button_for_each_reply():
    game = facing("gryphon-6")
    game.do(1, "activate_monster")
    assert [reply.sent for reply in phone(game).answer_bar.answer.replies] == [
        {"answer": "yes"},
        {"answer": "no"},
    ]


def test_the_river_offers_the_boss_tracks_row_and_each_viewer_their_way_to_end_a_ride():
    game = fight("dark-ride", 2)
    game.do(HOST, "death_ride", 1, wounds=1)
    rivers = [screen.dungeon.quest_panel for screen in (phone(game, 1), phone(game, 2), dashboard(game))]
    assert {river.row.label for river in rivers} == {"Row 1"}
    assert [river.riders[0].leave.data.label for river in rivers] == ["Escape", "Release", "Free"]


@pytest.mark.parametrize(
    ("tied", "words"), [("A", "A"), ("AB", "A or B"), ("ABC", "A or B or C"), ("ABCD", "one of 4 heroes")]
)
def test_up_to_three_heroes_who_tie_for_most_judgement_are_named(tied, words):
    assert NextSeizure(tuple(tied)).heroes == words


@pytest.mark.parametrize(("done", "lit", "length"), [(2, 2, 6), (8, 8, 8), (20, 12, 12)])
def test_a_tally_grows_past_its_goal_up_to_twelve(done, lit, length):
    pips = Tally("soul", "Saved Souls", done, goal=6).pips
    assert (sum(pips), len(pips)) == (lit, length)
