"""The rules that the app shows and does not enforce: the deck-building steps and the cards' notes."""

import html
import re

import pytest

from tests.support.api import Table

NOTES = {
    "23_canyon_tests_the_modified_shield": ("canyon", "3 or more after all modifiers"),
    "24_canyon_twice_with_red": ("canyon", "Red's ability you can earn the bonus twice"),
    "25_jungle_discards_face_up": ("jungle", "face up"),
    "26_jungle_reshuffles_first": ("jungle", "reshuffle .* first and discard afterwards"),
    "27_lake_does_nothing": ("lake", "No bonus and no penalty"),
    "28_ruins_reorders_in_private": ("ruins", "look at the cards .* without showing"),
    "29_ruins_comes_after_the_shot": ("ruins", "ranged attack first"),
    "30_salt_flats_reorders_in_private": ("salt-flats", "look at the cards .* without showing"),
    "31_salt_flats_comes_after_the_shot": ("salt-flats", "ranged attack first"),
    "32_blood_is_a_free_discard": ("blood", "Command Dragons, before you place, .* for free"),
    "33_blood_draws_two_and_drops_one": ("blood", "draw two dragons, and must discard one of those two"),
    "34_blood_is_outside_the_limit": ("blood", "does not count against the limit of 3"),
    "35_blood_adds_its_melee": ("blood", "melee value does count"),
    "36_blood_stays_once_placed": ("blood", "no longer discard"),
    "37_celestial_at_the_melee_draw": ("celestial", "on a battlefield when the cards for Dragon Melee"),
    "38_citrine_needs_yellow": ("citrine", "only while .* gem is yellow"),
    "39_forest_needs_green": ("forest", "only while .* gem is green"),
    "40_ice_needs_blue": ("ice", "only while .* gem is blue"),
    "41_ruby_needs_red": ("ruby", "only while .* gem is red"),
    "42_gem_dragons_switch_at_once": ("ruby", "off or on the moment the gem changes colour or Ruby is moved"),
    "43_deep_sea_lifts_a_covered_enemy": ("deep-sea", "covered enemy here to the top"),
    "44_earth_moves_to_the_top": ("earth", "lands on top"),
    "45_earths_move_is_no_shot_or_placement": ("earth", "no ranged attack .* does not count as placing"),
    "46_hydra_ends": ("hydra", "ends when Hydra is defeated, .* with a winner"),
    "47_hydra_lasts_on_a_tie": ("hydra", "tied or frozen battlefield the ability goes on"),
    "48_moon_is_covered": ("moon", "on top of Moon"),
    "49_moons_dragon_may_shoot": ("moon", "may make it, with all the modifiers"),
    "50_platinum_triggers_brass": ("platinum", "Metallic, so it triggers Brass"),
    "51_platinum_from_any_position": ("platinum", "any position"),
    "52_platinum_shoots_back": (
        "platinum",
        "attacker goes first, yet Platinum shoots back even if it was hit",
    ),
    "53_platinums_hit_discards": ("platinum", "attacker is discarded at once"),
    "54_shadow_draws_after_a_loss": ("shadow", "draw one dragon if you have lost at least one this round"),
    "55_shadow_on_either_side": ("shadow", "either side of any battlefield that has room"),
    "56_shadow_is_collected": ("shadow", "collect it when the round ends"),
    "57_star_pulls_a_top_enemy": ("star", "topmost enemy dragon from another battlefield"),
    "58_sun_is_local": ("sun", "opponent's ranged attacks, and only on Sun's own battlefield"),
    "59_turtle_comes_second": ("turtle", "ranged attack or placement ability before you place Turtle"),
}


def reference(server):
    return html.unescape(server.request("GET", "/games/draco-magi/reference").text)


def deck_page(server, method):
    return Table.started(server, method=method).green.get("/t/{code}").text


@pytest.mark.parametrize(("card", "says"), NOTES.values(), ids=NOTES)
def test_rule_on_a_card(server, card, says):
    note = re.search(f'id="note-{card}".*?<p>(.*?)</p>', reference(server), re.DOTALL)[1]
    assert re.search(says, note)


def test_every_special_dragon_has_an_entry(server):
    dragons = Table.started(server).green.choices("pick")
    assert [note for note in re.findall('id="note-(.*?)"', reference(server)) if note in dragons] == dragons


def test_rule_1_the_box_holds_32_dragons_and_9_battlefields(server):
    assert "32 dragons, 16 for each faction, and 9 double-sided Battlefields" in reference(server)


def test_rule_2_the_new_battlefields_are_shuffled_in(server):
    assert "Shuffle the 9 new Battlefields into the Battlefield deck" in deck_page(server, "complete")


def test_rule_4_each_faction_is_split_into_base_and_special(server):
    assert re.search("Base dragons with Green backs.*other dragons are Special", deck_page(server, "random"))


def test_rule_22_picks_are_shuffled_with_the_base_dragons_and_the_rest_boxed(server):
    table = Table.started(server)
    table.pick_out()
    page = table.gold.get("/t/{code}").text
    assert "Shuffle your 10 Special dragons with your 24 Base dragons and box the rest." in page
    assert "play by the base game" in page


def test_no_screen_of_a_random_draft_names_a_special(server):
    names = [choice["label"] for choice in Table.started(server).green.offer("pick")["fields"][0]["choices"]]
    table = Table.started(server, method="random")
    pages = [table.green.get("/t/{code}"), table.host.get("/t/{code}/host"), table.public.get("/t/{code}/tv")]
    assert not re.findall(rf"\b({'|'.join(names)})\b", "".join(page.text for page in pages))
