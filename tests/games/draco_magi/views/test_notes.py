import html
import re
from random import Random

import pytest

from gamenight.engine import Kind
from gamenight.games.draco_magi.views.notes import NOTE_BY_TOPIC, REFERENCE
from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.own_box import fill_box
from tests.support.api import Table

NOTES = {
    "canyon_tests_the_modified_shield": ("canyon", "3 or more after all modifiers"),
    "canyon_twice_with_red": ("canyon", "Red's ability you can earn the bonus twice"),
    "jungle_discards_face_up": ("jungle", "face up"),
    "jungle_reshuffles_first": ("jungle", "reshuffle .* first and discard afterwards"),
    "lake_does_nothing": ("lake", "No bonus and no penalty"),
    "ruins_reorders_in_private": ("ruins", "look at the cards .* without showing"),
    "ruins_comes_after_the_shot": ("ruins", "ranged attack first"),
    "salt_flats_reorders_in_private": ("salt-flats", "look at the cards .* without showing"),
    "salt_flats_comes_after_the_shot": ("salt-flats", "ranged attack first"),
    "blood_is_a_free_discard": ("blood", "Command Dragons, before you place, .* for free"),
    "blood_draws_two_and_drops_one": ("blood", "draw two dragons, and must discard one of those two"),
    "blood_is_outside_the_limit": ("blood", "does not count against the limit of 3"),
    "blood_adds_its_melee": ("blood", "melee value does count"),
    "blood_stays_once_placed": ("blood", "no longer discard"),
    "celestial_at_the_melee_draw": ("celestial", "on a battlefield when the cards for Dragon Melee"),
    "citrine_needs_yellow": ("citrine", "only while .* gem is yellow"),
    "forest_needs_green": ("forest", "only while .* gem is green"),
    "ice_needs_blue": ("ice", "only while .* gem is blue"),
    "ruby_needs_red": ("ruby", "only while .* gem is red"),
    "gem_dragons_switch_at_once": ("ruby", "off or on the moment the gem changes colour or Ruby is moved"),
    "deep_sea_lifts_a_covered_enemy": ("deep-sea", "covered enemy here to the top"),
    "earth_moves_to_the_top": ("earth", "lands on top"),
    "earths_move_is_no_shot_or_placement": ("earth", "no ranged attack .* does not count as placing"),
    "hydra_ends": ("hydra", "ends when Hydra is defeated, .* with a winner"),
    "hydra_lasts_on_a_tie": ("hydra", "tied or frozen battlefield the ability goes on"),
    "moon_is_covered": ("moon", "on top of Moon"),
    "moons_dragon_may_shoot": ("moon", "may make it, with all the modifiers"),
    "platinum_triggers_brass": ("platinum", "Metallic, so it triggers Brass"),
    "platinum_from_any_position": ("platinum", "any position"),
    "platinum_shoots_back": (
        "platinum",
        "attacker goes first, yet Platinum shoots back even if it was hit",
    ),
    "platinums_hit_discards": ("platinum", "attacker is discarded at once"),
    "shadow_draws_after_a_loss": ("shadow", "draw one dragon if you have lost at least one this round"),
    "shadow_on_either_side": ("shadow", "either side of any battlefield that has room"),
    "shadow_is_collected": ("shadow", "collect it when the round ends"),
    "star_pulls_a_top_enemy": ("star", "topmost enemy dragon from another battlefield"),
    "sun_is_local": ("sun", "opponent's ranged attacks, and only on Sun's own battlefield"),
    "turtle_comes_second": ("turtle", "ranged attack or placement ability before you place Turtle"),
}


def reference(server):
    return html.unescape(server.request("GET", "/games/draco-magi/reference").text)


@pytest.mark.parametrize(("card", "says"), NOTES.values(), ids=NOTES)
def test_the_note_on_a_card_gives_its_ruling(server, card, says):
    note = re.search(f'id="note-{card}".*?<p>(.*?)</p>', reference(server), re.DOTALL)[1]
    assert re.search(says, note)


def test_every_special_dragon_has_an_entry(server):
    dragons = Table.started(server).green.choices("pick")
    assert [note for note in re.findall('id="note-(.*?)"', reference(server)) if note in dragons] == dragons


def test_the_box_holds_32_dragons_and_9_battlefields(server):
    assert "32 dragons, 16 for each faction, and 9 double-sided Battlefields" in reference(server)


def test_every_prompt_of_a_match_links_to_a_note_that_exists():
    notes, topics = {note.id for section in REFERENCE for note in section}, set()
    for seed in range(2):
        game, luck = (
            Battle(["blood", "turtle", "star"], ["platinum", "moon", "earth"], seed=seed),
            Random(seed),
        )
        while game.referee.outcome is None:
            topics.update(prompt.topic for prompt in game.referee.awaited)
            game.take_any(luck, {Kind.FLOW: 1})
    assert {"place", "shoot", "melee"} <= topics <= NOTE_BY_TOPIC.keys()
    assert set(NOTE_BY_TOPIC.values()) <= notes


def test_a_tables_notes_show_the_owners_cards(server):
    photos = fill_box(server, size=(63, 88))
    notes = Table.started(server).public.get("/games/draco-magi/reference?table={code}").text
    assert all(photo in notes for photo in photos.values())
    lava, hydra = (re.search(f'id="note-{id}".*?</article>', notes, re.DOTALL)[0] for id in ("lava", "hydra"))
    assert ("Shield" in lava, "Enter its card" in lava) == (False, True)
    assert "<li>Shield 1</li>" in hydra
