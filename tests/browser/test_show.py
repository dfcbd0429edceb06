"""What every game shares of the TV's show, of sound, of hints and of a device's display."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import PHONE, TV, Screens, button, pick
from tests.support.legibility import CLIPPED
from tests.support.show import big_moment, go_on
from tests.support.twin import ALL_GAMES, Twin

MOMENTS = """count => gamenight.show(Array.from({length: count}, (_, n) => ({name: "test", title: `${n}`, sound: "step"})))"""
LISTEN = """() => {
    window.heard = [];
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (at) { heard.push("tone"); start.call(this, at) };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = ({text, voice}) => heard.push(`${voice.name}: ${text}`);
}"""


def draft(room, **options):
    table = Table.started(room.server, "draco-magi", ("Ann", "Bo"), method="open", **options)
    return Screens(room, table, table.players)


def test_a_tv_that_is_behind_catches_up_and_a_reload_shows_nothing_old(room):
    room.show, room.painted = True, False
    night = draft(room)
    first = next(phone for phone in night.phones if phone.locator(".prompt.mine").count())
    pick(first, "hydra")
    expect(night.tv.locator(".big-moment")).to_contain_text("Hydra")
    assert night.tv.evaluate("document.getElementById('show').getAnimations({subtree: true}).length") == 0
    night.tv.reload()
    expect(night.tv.locator(".big-moment")).to_have_count(0)

    night.tv.clock.install()
    night.tv.evaluate(MOMENTS, 20)
    expect(night.tv.locator(".big-moment h2")).to_have_text("16")
    night.tv.clock.run_for(9000)
    expect(night.tv.locator(".big-moment")).to_have_count(0)


@pytest.mark.parametrize("game", ALL_GAMES)
def test_every_scene_fills_the_tv_with_its_words_whole_and_a_tap_lands_meanwhile(room, game):
    room.show, room.painted = True, False
    table = Twin(room.server, game, *ALL_GAMES[game], seed=3).table
    tv = room.device(TV, f"/t/{table.code}/tv")
    names = tv.locator("[data-scene]").evaluate_all(
        "all => all.flatMap(each => each.dataset.scene.split(' '))"
    )
    assert len(names) > 5
    for number, name in enumerate(names):
        moment = {"name": name, "title": "Maximilianne is dead", "text": "A line of the log", "sound": "step"}
        tv.evaluate("moment => gamenight.show([moment])", moment)
        shown = big_moment(tv, name)
        assert shown.bounding_box() == {"x": 0, "y": 0, **TV["viewport"]}
        assert (tv.evaluate(CLIPPED), shown.locator(".scene *").count() > 0) == ([], True), name
        table.host.do("rename_table", name=f"Night {number}")
        expect(tv.locator("h1")).to_have_text(f"Night {number}")
        expect(shown).to_be_visible()
        go_on(tv)


def test_sound_is_off_until_one_tap_and_only_a_local_voice_reads_aloud(room):
    room.painted = False
    tv, moment = draft(room).tv, {"sound": "knell", "story": "Bones stir."}

    def heard(*voices):
        play = (
            "([voices, moment]) => (window.voices = voices, heard.length = 0, gamenight.sound(moment), heard)"
        )
        return set(tv.evaluate(play, [voices, moment]))

    tv.evaluate(LISTEN)
    local, remote = (
        {"name": name, "lang": "en-GB", "localService": name == "own"} for name in ("own", "online")
    )
    assert heard(local) == set()
    button(tv, "Sound").click()
    expect(button(tv, "Sound")).to_have_attribute("aria-pressed", "true")
    assert (heard(remote), heard(remote, local)) == ({"tone"}, {"tone", "own: Bones stir."})
    button(tv, "Sound").click()
    assert heard(local) == set()


def test_a_phone_opens_with_three_lines_once_and_suggest_makes_no_move(room):
    room.hints, room.painted = True, False
    night = draft(room)
    phone = next(phone for phone in night.phones if phone.locator(".prompt.mine").count())
    expect(phone.locator("#hint dd")).to_have_count(3)
    button(phone, "Got it").click()
    phone.reload()
    expect(phone.locator("#prompt")).to_be_visible()
    expect(phone.locator("#hint dd")).to_have_count(0)
    log = night.table.public.log
    button(phone, "Suggest").click()
    expect(phone.locator("#hint")).to_contain_text("The bot would choose “Pick")
    expect(phone.locator("[data-hinted]")).to_have_count(1)
    assert night.table.public.log == log
    pick(phone, "hydra")
    expect(phone.locator("#hint")).not_to_contain_text("The bot would choose")


def test_a_device_follows_its_own_theme_until_another_is_chosen(room):
    room.painted = False
    table = Table.started(room.server, "draco-magi", ("Ann", "Bo"))
    phone = room.phone_of(table.players[0])
    page = phone.locator("html")
    phone.emulate_media(color_scheme="light")
    expect(page).to_have_css("color-scheme", "light")
    for label in ("Menu", "Display", "Dark", "Largest"):
        button(phone, label).click()
    phone.reload()
    expect(page).to_have_css("color-scheme", "dark")
    expect(page).to_have_css("font-size", "19.2px")
    other = room.device(PHONE | {"color_scheme": "light"}, "/")
    expect(other.locator("html")).to_have_css("color-scheme", "light")
    expect(other.locator("html")).to_have_css("font-size", "16px")
