"""A move redoes only what it can have changed, a tap on a counter least, and leaves nothing out of date."""

import gc
from collections import Counter
from random import Random

import pytest

from gamenight.engine import HOST, Control, Offer, Offers, _
from gamenight.engine.referee import Referee
from gamenight.games import GAMES
from gamenight.games.massive_darkness.rules.heroes.counters import Adjust
from gamenight.languages.catalogues import in_language
from gamenight.tables.history.logbook import Logbook
from gamenight.tables.history.timeline import Timeline
from gamenight.tables.info import Seat, TableInfo
from gamenight.tables.reports.viewers import Reports
from gamenight.tables.simulation import kept_nothing_stale, simulate
from gamenight.web.addresses import Addresses
from gamenight.web.live.audience import Audience, Watcher
from gamenight.web.presenters.context import RenderContext, Screen, ScreenKey
from gamenight.web.presenters.prompt import PromptLine
from gamenight.web.presenters.screens import render_screen
from gamenight.web.rendering.regions import Renderer
from gamenight.web.rendering.templates import macros
from tests.support.registry import with_a_registry
from tests.support.twin import NAMES

ADDRESSES = Addresses("127.0.0.1", 8000, None)


def screen_keys(seats):
    phones = [ScreenKey(Screen.PHONE, seat) for seat in seats if seat != HOST]
    return [ScreenKey(Screen.DASHBOARD, HOST), ScreenKey(Screen.TV), *phones]


def screens(referee, lines, shown=None, on_laptop=()):
    seats = [
        Seat(number=n, name=name, control=Control.LAPTOP if n in on_laptop else Control.PHONE)
        for n, name in referee.names.items()
        if n
    ]
    info = TableInfo(game=referee.game.id, name="Night", options={}, seed="", seats=seats, head=1)
    reports = Reports(info, referee, Timeline(), Logbook().plus(Logbook().numbered(lines)))
    renderer, drawn = Renderer(), {}
    for key in screen_keys(referee.names):
        report = reports.outside_dialogs(key.viewer)
        context = RenderContext("ACEFH", key, report, frozenset(), ADDRESSES.current, (), None)
        drawn[key] = render_screen(renderer, context, shown and shown[key])
    return drawn


class Tapper:
    """Wherever the bots' game comes to something new, it taps counters on copies of it."""

    def __init__(self):
        self.luck, self.seen, self.narrow, self.shown = Random(1), set(), 0, None

    def __call__(self, referee, _lines):
        verbs = {offer.verb for seat in referee.names for offer in referee.offers_outside_dialogs(seat)}
        if news := {*verbs, *(prompt.topic for prompt in referee.prompts)} - self.seen:
            self.seen |= news
            self.shown = screens(referee, [], self.shown)
            counters = [offer for offer in referee.offers(HOST) if offer.verb == "adjust"]
            for offer in {
                offer.about.rpartition("-")[2]: offer for offer in self.shuffled(counters)
            }.values():
                self.tap(referee, offer, by=self.luck.choice([-9, -1, -1, 1, 1, 9]))

    def shuffled(self, offers):
        return self.luck.sample(offers, len(offers))

    def tap(self, original, offer, **values):
        copy = Referee.load(original.game, original.snapshot(), original.names)
        played = copy.perform(HOST, offer.key, values, original=original)
        if copy.generation is original.generation:
            self.narrow += 1
            assert kept_nothing_stale(copy), (offer.key, values)
            amended = screens(copy, played.lines, self.shown)
            whole = screens(Referee(copy.game, copy.saved, copy.names), played.lines, self.shown)
            assert [key for key in whole if amended[key].html != whole[key].html] == [], (offer.key, values)
        return copy


class Stepper(Tapper):
    """Wherever a hero can move without a map, it takes step after step on copies of the game."""

    def __call__(self, referee, _lines):
        while self.narrow < 60 and (offer := Offers.of(referee.offers_outside_dialogs(HOST)).get("move")):
            if offer.blocked:
                return
            self.shown = screens(referee, [], self.shown)
            referee = self.tap(referee, offer, spaces=1)


class Onlooker:
    """Follows a game's first moves on screens that stay open, and compares them with fresh ones."""

    def __init__(self):
        self.shown, self.lines, self.moves = None, [], 0

    def __call__(self, referee, lines):
        if self.moves < 60:
            self.moves += 1
            self.lines += lines
            with in_language("de"):
                self.shown = screens(referee, self.lines, self.shown, on_laptop=[2])
                fresh = screens(referee, self.lines, on_laptop=[2])
            assert [key for key in fresh if self.shown[key].html != fresh[key].html] == [], self.lines[-1]


@pytest.mark.parametrize("game", ["massive-darkness", "descent", "draco-magi", "darkest-dungeon", "any-game"])
def test_a_screen_that_stays_open_shows_what_a_fresh_one_would(game, work):
    assert [failure.reason for failure in simulate(GAMES[game], {}, 1, 3, Onlooker()).failures] == []
    assert work["amended"] > 20


@pytest.mark.parametrize("options", [{}, {"rules": "rulebook", "cards": "app"}])
def test_a_step_without_a_map_keeps_only_what_it_leaves_alone(options, pytestconfig):
    for seed in range(3, 23 if pytestconfig.getoption("thorough") else 4):
        stepper = Stepper()
        summary = simulate(GAMES["descent"], options, 1, seed, stepper)
        assert [failure.reason for failure in summary.failures] == []
        assert stepper.narrow > 10


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *(("massive-darkness", {"quest": quest}) for quest in ("e", "scorpion-king", "hades", "dark-ride")),
        ("descent", {}),
        ("descent", {"map": "starter", "rules": "rulebook"}),
    ],
)
def test_what_is_kept_is_what_would_be_worked_out_afresh(game, options, pytestconfig):
    for seed in range(3, 23 if pytestconfig.getoption("thorough") else 4):
        tapper = Tapper()
        assert [failure.reason for failure in simulate(GAMES[game], options, 1, seed, tapper).failures] == []
        assert tapper.narrow > 10


@pytest.fixture
def work(monkeypatch):
    """Counts the offers that are built, the regions that are rendered, and those that are amended."""
    counts = Counter()

    def counting(owner, name, what):
        plain = getattr(owner, name)

        def counted(*arguments, **keywords):
            counts[what] += 1
            return plain(*arguments, **keywords)

        monkeypatch.setattr(owner, name, counted)

    counting(Offer, "__init__", "offers")
    counting(Renderer, "render", "rendered")
    counting(Renderer, "amend", "amended")
    return counts


@pytest.mark.parametrize(
    ("game", "seats", "opening", "counter", "expected"),
    [
        ("massive-darkness", 6, "next", "health", {"offers": 22, "rendered": 21, "amended": 16}),
        ("descent", 5, "ready", "fatigue", {"offers": 11, "rendered": 20, "amended": 14}),
    ],
)
def test_one_tap_at_a_full_table_takes_this_much_work(
    tmp_path, work, game, seats, opening, counter, expected
):
    async def story(registry):
        table = await registry.table(await registry.create(game, {}, seed=1))
        for name in NAMES[:seats]:
            await table.join(name)
        await table.command(HOST, HOST, "start", "start", {})
        for seat in range(1, seats + 1) if opening == "ready" else [HOST]:
            while choice := table.reports.to(seat).offers.get("choose_hero"):
                await table.command(
                    seat, seat, "hero", choice.key, {"hero": choice.fields[0].choices[0].value}
                )
        for seat in range(1, seats + 1) if opening == "ready" else [HOST]:
            await table.command(seat, seat, "go", table.reports.to(seat).offers.get(opening).key, {})
        audience, shown = Audience(table, ADDRESSES), dict.fromkeys(screen_keys(table.info.names))
        for key in shown:
            audience.enter(Watcher(key))
        tap = next(offer.key for offer in table.reports.offers(2) if offer.about.endswith(counter))
        for turn in range(3):
            work.clear()
            await table.command(2, 2, f"tap {turn}", tap, {"by": -1})
            for key in shown:
                shown[key], push = audience.push(key, shown[key])
                assert push
        assert work == expected

    with_a_registry(tmp_path, story)


async def in_the_dungeon(registry):
    table = await registry.table(await registry.create("massive-darkness", {}, seed=1))
    for name in NAMES[:3]:
        await table.join(name)
    await table.command(HOST, HOST, "start", "start", {})
    await table.command(HOST, HOST, "go", table.reports.to(HOST).offers.get("next").key, {})
    return table


def test_a_tap_leaves_nothing_for_the_garbage_collector(tmp_path):
    """Its pauses would be what the slowest taps of a busy server wait for."""

    async def story(registry):
        table = await in_the_dungeon(registry)
        audience, shown = Audience(table, ADDRESSES), dict.fromkeys(screen_keys(table.info.names))
        audience.enter(Watcher(ScreenKey(Screen.TV)))
        for turn in range(6):
            if turn == 2:
                gc.collect()
                gc.disable()
            await table.command(2, 2, f"tap {turn}", "adjust:2-xp", {"by": 1})
            shown = {key: audience.push(key, was)[0] for key, was in shown.items()}
        assert gc.collect() == 0

    try:
        with_a_registry(tmp_path, story)
    finally:
        gc.enable()


def test_words_typed_at_one_table_are_not_given_the_translation_that_another_table_shows():
    prompt, message = macros("table/frame.html").prompt, _("The game is on")
    with in_language("de"):
        assert "The game is on" not in prompt("prompt", PromptLine((), None, (), message, None, "ACEFH"))
        assert "The game is on" in prompt("prompt", PromptLine((), None, (), str(message), None, "HFECA"))


def test_a_claim_to_concern_too_few_seats_fails_a_simulation(monkeypatch):
    def gain_a_level(self, state, play):
        state.hero(self.hero).level += 1
        play.log("A level")
        play.concerns_only()

    monkeypatch.setattr(Adjust, "apply", gain_a_level)
    (failure,) = simulate(GAMES["massive-darkness"], {}, 1, 3).failures
    assert "concerns more than it says" in failure.reason
