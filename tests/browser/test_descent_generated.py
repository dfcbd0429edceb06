"""One person plays a generated quest against the bot, from the lobby to its end, by tapping alone.

The hero bot says what a player might want, from a copy of the saved game. The phone must have a way to do it.
"""

import json
from collections import Counter
from contextlib import closing
from random import Random

from playwright.sync_api import expect

from gamenight.engine import Subject, bots
from gamenight.engine.referee import Referee
from gamenight.hosting.data_folder import DATABASE
from gamenight.store import queries
from gamenight.store.database import open_database
from gamenight.tables.info import TableInfo
from tests.games.descent.tables import GAME
from tests.support.api import Table
from tests.support.browser import AT_REST, LAPTOP, Night, button

SEED = 12
ME = 1
IN_FORMS = ("drop", "give", "sell", "stow", "swap_item", "load_familiar", "hand_over_pico", "shift_figure")
"""A quest can be played without these."""


def saved_game(server, code):
    with closing(open_database(server.data / DATABASE)) as db:
        info = TableInfo.model_validate_json(queries.table(db, code).sitting)
        return Referee.load(GAME, queries.snapshot(db, code, info.head)[0], info.names)


class Player(Night):
    def __init__(self, phone):
        self.phone = phone

    def choose_tab(self, hero):
        tab = self.phone.locator(f'#hero-tabs [data-shows-hero="{hero}"]:not([aria-pressed="true"])')
        if tab.count():
            tab.click()

    def show_map(self):
        if not self.phone.locator("#map").is_visible():
            self.phone.locator("#switch").click()

    def show_hero(self):
        if not self.phone.locator("#page-tabs").is_visible():
            self.phone.locator("#switch").click()
        self.phone.locator('#page-tabs [data-shows-page="hero"]').click()

    def on_the_map(self, offer, value):
        self.show_map()
        mode = self.phone.locator(f'[data-mode="{offer.key}"]')
        if mode.get_attribute("aria-pressed") != "true":
            mode.click()
        if offer.verb in ("attack", "attack_area"):
            return self.phone.locator(f'.target-list[data-lights="{offer.key}"] [data-points-at="{value}"]')
        self.phone.locator('[data-zoom="all"]:visible').click()
        return self.phone.locator(f'.mode-layer.shown [data-value="{value}"]').first

    def button_for(self, offer, values):
        """In sight, on the hero's page, or in a dialog that a button in sight opens."""
        buttons = self.phone.locator(f'[data-offer="{offer.key}"]')
        expect(buttons.first).to_be_attached()
        fixed = buttons.evaluate_all("all => all.map(each => each.dataset.values ?? '{}')")
        fitting = [buttons.nth(n) for n, own in enumerate(fixed) if json.loads(own).items() <= values.items()]
        for look in (lambda: None, self.show_map, self.show_hero):
            look()
            if seen := next((each for each in fitting if each.is_visible()), None):
                return seen
        self.show_map()
        dialog = fitting[0].evaluate("button => button.closest('dialog').id")
        self.phone.locator(f'[data-open="{dialog}"]:visible').first.click()
        return fitting[0]

    def do(self, offer, values):
        phone = self.phone
        expect(phone.locator(f'[data-offer="{offer.key}"]').first).to_be_attached()
        self.choose_tab(Subject.of(offer.about).owner)
        if phone.locator(f'[data-mode="{offer.key}"]').count():
            control = self.on_the_map(offer, *values.values())
        else:
            control = self.button_for(offer, values)
        if offer.confirm:
            control.click()
            control = phone.locator("#confirm-yes")
        control.scroll_into_view_if_needed()
        phone.wait_for_function(AT_REST)
        with phone.expect_response("**/commands*") as answer:
            control.click(force=True)
        assert answer.value.ok, answer.value.text()


def lobby(room):
    """A seat's name is all that is ever typed."""
    table = Table.create(room.server, "descent", seed=SEED)
    host = room.device(LAPTOP, f"/t/{table.code}/host?key={room.server.key}")
    phone = room.join(table.code, "Ann")
    for name in ("Generated", "Easy"):
        host.get_by_role("button", name=name).click()
        expect(host.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
    button(host, "Add a bot").click()
    expect(button(host, "Start the game")).not_to_have_attribute("aria-disabled", "true")
    button(host, "Start the game").click()
    expect(phone.locator("#map-panel")).to_be_attached()
    host.close()
    return table, phone


def test_one_person_plays_a_generated_quest_against_the_bot_with_no_typing(quick_room):
    quick_room.painted = False
    table, phone = lobby(quick_room)
    player, luck, done = Player(phone), Random(1), Counter()
    while (game := saved_game(quick_room.server, table.code)).outcome is None:
        if not any(ME in prompt.seats for prompt in game.awaited):
            phone.wait_for_timeout(50)
            done["waiting"] += 1
        else:
            offers = [offer for offer in game.offers(ME) if offer.verb not in IN_FORMS]
            _seat, key, values = bots.choose(game, ME, luck, offers)
            offer = game.find_offer(ME, key)
            player.do(offer, values)
            done[offer.verb] += 1
        assert done.total() < 5000, done

    expect(phone.locator("#ending")).to_contain_text("win")
    assert table.public.read()["options"]["cards"] == "app"
    assert {"buy", "declare", "move", "open_door", "attack", "roll", "open_chest", "take_loot"} <= set(done)
    assert all(skill.card for hero in game.state.heroes for skill in hero.skills)
    assert game.state.treasures_drawn
