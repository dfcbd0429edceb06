"""Targets, large figures, familiars and the story, on a phone's map."""

import json
import re

from playwright.sync_api import expect

from tests.browser.layout import LAYOUT_FAULTS
from tests.browser.test_descent_map import ON_SCREEN, light
from tests.games.descent.maps import quest, thing
from tests.support.browser import AT_REST, Night, accessibility_faults, button
from tests.support.descent_night import arranged
from tests.support.descent_taps import double_tap

LABELS_ON_FACES = """() => {
    const faults = [], box = (element) => element.getBoundingClientRect();
    const labels = document.querySelectorAll(
        "#map text:not(.piece-picture), #map .badge circle, #map .familiar circle, #map g.stop, #map-caption"
    );
    const frame = box(document.querySelector(".map-panel .window"));
    for (const figure of document.querySelectorAll("#map-pieces .piece")) {
        const face = box(figure.querySelector(".piece-picture"));
        const x = face.x + face.width / 2, y = face.y + face.height / 2;
        if (y < frame.top || y > frame.bottom) continue;
        const radius = Math.min(face.width, face.height) / 2;
        for (const label of labels) {
            const { left, right, top, bottom, width } = box(label);
            if (!width || label.matches(".badge text") || label.matches("#map-caption") && top >= frame.bottom) continue;
            const gap = label.matches("circle")
                ? Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) - width / 2
                : Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
            if (gap < radius - 0.5) faults.push(`${label.parentElement.outerHTML.slice(0, 90)} on ${figure.dataset.name}`);
        }
    }
    return faults;
}"""


class Delve(Night):
    """The first hero has a crossbow, and stands at `start`."""

    def __init__(self, room, file, start, skills=(), gear="shop.crossbow", hand=(), seats=3, **options):
        def change(state):
            hero = state["heroes"][0]
            hero["skills"] = [{"deck": "wizardry", "card": card} for card in skills]
            hero["gear"] = [{"id": 90, "item": gear, "equipped": True}]

        names, heroes = ("Ann", "Bo", "Cy")[:seats], ["silhouette", "mordrog"]
        self.table = arranged(room.server, names, hand, 20, heroes, change, **options)
        self.lord, self.bo, *_ = self.table.players
        self.lord.do("load_preparation", prepared=json.dumps(file))
        for player in self.table.players:
            player.do("ready")
        self.table.host.do("put_figure", figure="h1", x=start[0], y=start[1])

    def to_the_overlord(self):
        for player in self.table.players[1:]:
            player.do("declare", action="battle")
            player.do("end_turn")
        self.lord.do("collect")

    def at(self, name):
        return next(piece["at"] for piece in self.view["map"]["pieces"] if piece["name"] == name)


def phone_of(room, player):
    phone = room.phone_of(player)
    button(phone, "Close the story").click()
    return phone


def tap_space(phone, x, y):
    phone.wait_for_function(AT_REST)
    phone.touchscreen.tap(*phone.evaluate(ON_SCREEN, [x, y]))


def commands_of(phone):
    """The ids of those that it sends from now on. One that is sent again keeps its id."""
    ids = set()
    phone.on("request", lambda sent: "/commands" in sent.url and ids.add(sent.post_data_json["id"]))
    return ids


CROWD = quest(
    "G....M.",
    "...B...",
    "....R.Z",
    "..K....",
    things=[thing("monster", 0, 2, card="ogre", foe="Grim")],
    B="beastman",
    M="beastman-master",
    K="skeleton",
    Z="razorwing",
)


def test_targets_are_listed_best_first_and_a_double_tap_on_one_attacks_once(room):
    night = Delve(room, CROWD, (3, 2))
    night.bo.do("declare", action="battle")
    phone = phone_of(room, night.bo)
    rows = phone.locator(".target-list.shown button")
    choices = night.bo.offer("attack")["fields"][0]["choices"]
    expect(rows).to_have_count(len(choices))
    expect(phone.locator(".mode-layer.shown .target")).to_have_count(len(choices))
    assert phone.locator(".mode-layer.shown text, .sightline").count() == 0

    listed = {row.get_attribute("data-points-at"): row.locator("b").all_inner_texts() for row in rows.all()}
    assert listed == {choice["value"]: re.findall(r"\S+%", choice["label"]) for choice in choices}
    kills = [int(kill.strip("%<>")) for _hit, kill in listed.values()]
    assert kills == sorted(kills, reverse=True)
    assert len(set(kills)) > 2
    expect(rows.first).to_contain_text("Skeleton 1, distance 1")
    expect(rows.first).to_contain_text("2 wounds left")
    assert phone.evaluate(LAYOUT_FAULTS, "targets-phone") + accessibility_faults(phone) == []

    sent = commands_of(phone)
    double_tap(rows.first, by_touch=True)
    expect(phone.locator("#attack")).to_contain_text("Skeleton 1")
    assert len(sent) == 1


def test_a_target_tapped_during_an_outage_is_attacked_once_it_is_over(room):
    night = Delve(room, CROWD, (3, 2))
    night.bo.do("declare", action="battle")
    phone = phone_of(room, night.bo)
    sent, rows = commands_of(phone), phone.locator(".target-list.shown button")
    phone.route("**/commands*", lambda route: route.abort())
    rows.first.click()
    expect(rows.first).to_have_attribute("data-busy", "")
    expect(rows.nth(1)).to_have_css("pointer-events", "none")
    phone.unroute("**/commands*")
    expect(phone.locator("#attack")).to_contain_text("Skeleton 1")
    assert len(sent) == 1


def test_a_blasts_aims_say_who_is_caught_and_those_that_catch_a_friend_come_last(room):
    night = Delve(
        room, quest("G......", "....BB.", ".......", B="beastman"), (0, 1), gear="treasures.ice-storm"
    )
    night.table.host.do("put_figure", figure="h2", x=3, y=2)
    night.bo.do("declare", action="battle")
    phone = phone_of(room, night.bo)
    button(phone, "Blast: Ice Storm").click()
    rows = phone.locator(".target-list.shown button")
    expect(rows.first).to_contain_text("Beastman 1, Beastman 2")
    expect(rows.first).not_to_contain_text("Mordrog")
    expect(rows.last).to_contain_text("And a friend: Mordrog")
    night.taps(rows.first)
    assert [each["name"] for each in night.view["attack"]["targets"]] == ["Beastman 1", "Beastman 2"]


def test_no_label_lies_on_a_figures_face_in_any_mode(room):
    night = Delve(room, CROWD, (3, 2), skills=["mata-and-kata", "boggs-the-rat"], gear="treasures.ice-storm")
    night.bo.do("declare", action="advance")
    night.table.host.do("put_figure", figure="h2", x=0, y=0)
    phone = room.phone_of(night.bo)
    expect(phone.locator(".familiar")).to_have_count(3)
    faults = phone.evaluate(LABELS_ON_FACES)
    for mode in phone.locator("[data-mode]").all():
        mode.click()
        expect(mode).to_have_attribute("aria-pressed", "true")
        faults += phone.evaluate(LABELS_ON_FACES)
    button(phone, "Attack: Ice Storm").click()
    phone.locator('[data-name="Razorwing 1"]').tap()
    expect(phone.locator("#map-caption")).to_have_text("Razorwing 1 is hidden by rubble.")
    expect(phone.locator(".sightline")).to_have_count(1)
    assert faults + phone.evaluate(LABELS_ON_FACES) == []

    phone.locator("#map-pieces .life").first.evaluate(
        "badge => badge.setAttribute('transform', 'translate(14 14)')"
    )
    assert phone.evaluate(LABELS_ON_FACES)


HALL = quest("G.......", "...H....", "........", "........", "......O.", "........", H="hell-hound", O="ogre")


def test_a_long_monster_is_found_tried_turned_and_only_then_moved(room):
    night = Delve(room, HALL, (0, 1))
    night.to_the_overlord()
    phone = phone_of(room, night.lord)
    waiting = phone.get_by_role("group", name="Monsters yet to act")
    expect(waiting).to_contain_text("2 to act")
    expect(phone.locator(".due")).to_have_count(2)
    night.taps(waiting.get_by_role("button", name="Hell Hound 1"), button(phone, "Activate Hell Hound 1"))
    expect(waiting).to_contain_text("1 to act")
    expect(phone.locator(".mode-layer.shown .region")).to_have_count(1)
    assert phone.locator(".mode-layer.shown .light").count() == 0

    def footprint():
        return [
            int(phone.locator("#map-trial").get_attribute(side)) // 20
            for side in ("x", "y", "width", "height")
        ]

    sent = commands_of(phone)
    tap_space(phone, 3.8, 2.7)
    assert footprint() == [3, 2, 2, 1]
    tap_space(phone, 3.2, 2.7)
    assert footprint() == [2, 2, 2, 1]
    button(phone, "Cancel").click()
    expect(phone.locator("#map-trial")).not_to_have_attribute("width", "40")
    tap_space(phone, 3.8, 2.7)
    button(phone, "Turn").click()
    assert footprint() == [3, 2, 1, 2]
    assert phone.evaluate(LAYOUT_FAULTS, "trial-phone") + accessibility_faults(phone) == []
    night.table.host.do("adjust", "threat", by=1)
    expect(phone.locator("#standing")).to_contain_text(str(night.view["standing"]["threat"]))
    assert (footprint(), sent) == ([3, 2, 1, 2], set())

    double_tap(button(phone, "Move here for 2"), by_touch=True)
    expect(phone.locator('[data-name="Hell Hound 1"]')).to_have_attribute("transform", "translate(60 40)")
    assert (night.at("Hell Hound 1"), len(sent)) == ([3, 2, 1, 2], 1)


def test_large_monsters_on_the_very_same_spaces_can_both_be_seen(room):
    night = Delve(
        room,
        quest(
            "G.H..",
            "..H..",
            ".....",
            things=[thing("monster", 4, 2, card="beastman", foe="Grim")],
            H="hell-hound",
        ),
        (0, 1),
    )
    night.to_the_overlord()
    night.lord.do("activate", target="m1")
    night.lord.do("move", to="2,1,2,1")
    assert night.at("Hell Hound 1") == night.at("Hell Hound 2")
    phone = phone_of(room, night.bo)
    lower, upper = (
        phone.locator(f'[data-name="Hell Hound {n}"] .piece-picture').bounding_box() for n in (1, 2)
    )
    assert lower["x"] + lower["width"] <= upper["x"]


def test_a_large_spawn_is_tried_before_it_is_placed(room):
    night = Delve(room, quest("G..#...", "...#...", "...#...", "......."), (0, 1), hand=["hell-hound-pack"])
    night.to_the_overlord()
    night.lord.do("play_card", card="hell-hound-pack")
    phone = phone_of(room, night.lord)
    tap_space(phone, 4.8, 1.5)
    night.taps(button(phone, "Put it here"))
    assert night.at("Hell Hound 1") == [4, 1, 2, 1]


def test_a_familiar_and_telekinesis_wait_to_be_asked_for_and_belong_to_their_hero(room):
    night = Delve(room, HALL, (2, 1), skills=["boggs-the-rat", "telekinesis"], seats=2, rules="rulebook")
    night.bo.do("declare", "h1", action="battle")
    phone = phone_of(room, night.bo)
    boggs, telekinesis = button(phone, "Move Boggs"), button(phone, "Telekinesis")
    for aside in (boggs, telekinesis):
        expect(aside).to_have_attribute("aria-pressed", "false")
    expect(phone.locator(".target-list.shown")).to_be_visible()
    phone.locator('[data-shows-hero="h2"]').click()
    expect(boggs).to_be_hidden()
    expect(phone.locator(".target-list.shown")).to_have_count(0)
    phone.locator('[data-shows-hero="h1"]').click()

    night.taps(boggs, light(phone, "2,1"))
    assert night.view["map"]["familiars"][0][1:] == ["h1", "Boggs", [2, 1, 1, 1]]
    telekinesis.click()
    night.taps(phone.locator(".mode-layer.shown .target", has_text="Hell Hound 1"))
    expect(phone.locator(".mode-layer.shown .region")).to_have_count(1)
    tap_space(phone, 5.2, 2.5)
    night.taps(button(phone, "Put it here"))
    assert night.at("Hell Hound 1") == [4, 2, 2, 1]


def test_a_long_story_is_read_beside_the_map_until_it_is_closed(room):
    file = json.loads(json.dumps(HALL))
    story = file["areas"][0]["story"] = " ".join(["Bones stir in the dark."] * 16)
    night = Delve(room, file, (0, 1))
    phone = room.phone_of(night.bo)
    night.bo.do("declare", action="run")
    expect(light(phone, "1,1")).to_be_attached()
    caption = phone.locator(".area-story")
    expect(caption).to_have_text(story)
    expect(caption).to_have_css("overflow-y", "auto")
    window = phone.locator(".map-panel .window").bounding_box()
    assert caption.bounding_box()["y"] >= window["y"] + window["height"]
    button(phone, "Close the story").click()
    phone.reload()
    expect(phone.locator("#map-caption")).to_have_text("Tap a space. + costs fatigue, ! wounds.")


def test_the_monsters_behind_a_door_come_into_view_until_the_hero_moves_on(room):
    things = [thing("door", 8, 0), thing("monster", 18, 1, card="ogre", foe="Grim")]
    night = Delve(room, quest("G......." + "b" * 12, *["........" + "b" * 12] * 2, things=things), (7, 0))
    phone = phone_of(room, night.bo)
    night.bo.do("declare", action="run")
    night.taps(button(phone, "Open the door (2)"))
    foe, hero = phone.locator('#map [data-name="Grim"]'), phone.locator('#map [data-figure="h1"]')
    expect(foe).to_be_in_viewport(ratio=0.9)
    expect(hero).to_be_in_viewport(ratio=0.9)
    night.bo.do("move", to="6,0")
    expect(foe).not_to_be_in_viewport()
