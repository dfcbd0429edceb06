"""Plays seeded tables, and writes down each request with its answer. It runs on the other checkout's code."""

import asyncio
import gzip
import json
import re
import sys
from collections import Counter
from random import Random
from urllib.parse import urlencode

from gamenight.engine import HOST, Kind, bots
from gamenight.games import GAMES
from tests.benchmarks.same_as.client import HOST_KEY, Request, running
from tests.benchmarks.same_as.plans import NAMES, PLANS, SITE, TYPED

DASHBOARD_DIALOGS = ("corrections-sheet", "rewind-sheet", "seats-sheet", "table-sheet", "invite-sheet")
LEFT_ALONE = {"next_game", "hand_over", "remove_seat", "rewind", "take_back_rewind", "save_preparation"}
THOROUGH_SEEDS = 3


class Recorder:
    def __init__(self, client, file, thorough):
        self.client, self.file, self.thorough = client, file, thorough
        self.seen = set()
        self.taken = Counter()

    async def send(self, method, path, token=HOST_KEY, **body):
        request = Request(method, path, token, **body)
        answer = await self.client.send(request)
        print(json.dumps([request, answer]), file=self.file)
        return answer

    async def get(self, path, token=HOST_KEY):
        return await self.send("GET", path, token)

    def is_new(self, things):
        new = set(things) - self.seen
        self.seen |= new
        return bool(new)


class PlayedTable:
    """The moves are chosen on the table's own referee, and sent as a browser sends them."""

    def __init__(self, recorder, game, plan, seed):
        self.recorder, self.game, self.plan, self.seed = recorder, game, plan, seed
        self.luck = Random(seed)
        self.tokens = {HOST: HOST_KEY}
        self.sent = 0

    @property
    def referee(self):
        return self.table.reports.referee

    async def play(self):
        await self._gather()
        await self._take(HOST, "start")
        await self._look_at_everything()
        while self.sent < self.plan.commands and self.referee.outcome is None:
            seat, verb = await self._move()
            await self._look_if_new(seat, verb)
        await self._look_at_everything()
        await self._read_the_story()

    async def _gather(self):
        send = self.recorder.send
        new = {"game": self.game.id, "options": self.plan.options, "seed": self.seed}
        self.code = json.loads((await send("POST", "/api/tables", json=new)).text)["code"]
        self.table = await self.recorder.client.app.state.site.hall.table(self.code)
        await self.recorder.get(f"/t/{self.code}", None)
        await self._look_at_screen(HOST)
        for name in NAMES[: self.plan.seats]:
            taken = json.loads(
                (await send("POST", f"/api/tables/{self.code}/seats", json={"name": name})).text
            )
            self.tokens[taken["seat"]] = taken["token"]
        for viewer in (HOST, 1, None):
            await self._look_at_screen(viewer)
            await self._read_api(viewer)

    async def _command(self, seat, key, values):
        self.sent += 1
        body = {"id": str(self.sent), "offer": key, "values": values}
        await self.recorder.send("POST", f"/api/tables/{self.code}/commands", self.tokens[seat], json=body)

    async def _take(self, seat, verb):
        offer = next(offer for offer in self.table.reports.offers(seat) if offer.verb == verb)
        await self._command(seat, offer.key, {f.name: f.choices[0].value for f in offer.fields})

    async def _move(self):
        if self.luck.random() < 0.15 and (rare := self._rare_offer()):
            seat, offer = rare
            self.recorder.taken[offer.verb, bool(offer.blocked)] += 1
            await self._command(seat, offer.key, self._values_for(offer))
            if self.referee.outcome is not None or self.luck.random() < 0.03:
                await self._look_if_new(seat, offer.verb)
                await self._rewind()
            return seat, offer.verb
        intent = self._bots_move()
        verb = next(offer.verb for offer in self.referee.offers(intent.seat) if offer.key == intent.key)
        self.recorder.taken[verb, False] += 1
        await self._command(*intent)
        return intent.seat, verb

    async def _rewind(self):
        await self._take(HOST, "rewind")
        await self._look_if_new(HOST, "rewind" if self.referee else "lobby")
        if not self.referee:
            await self._take(HOST, "take_back_rewind")

    def _bots_move(self):
        for seat in self.luck.sample(list(self.tokens), len(self.tokens)):
            offers = self.referee.offers(seat)
            is_awaited = any(offer.kind is Kind.FLOW and not offer.blocked for offer in offers)
            if is_awaited and (intent := bots.choose(self.referee, seat, self.luck, offers)):
                return intent
        raise AssertionError("No bot takes any offer")

    def _rare_offer(self):
        """Corrections, undo, forced moves and refused ones: whichever has been sent least."""
        offers = [
            (seat, offer)
            for seat in self.tokens
            for offer in self.table.reports.offers(seat)
            if offer.verb not in LEFT_ALONE
        ]
        self.luck.shuffle(offers)

        def times_sent(pair):
            offer = pair[1]
            weight = 3 if offer.blocked or offer.kind is Kind.TABLE else 1
            return self.recorder.taken[offer.verb, bool(offer.blocked)] * (
                1 if offer.verb == "undo" else weight
            )

        return min(offers, key=times_sent, default=None)

    def _values_for(self, offer):
        values = {field.name: self._value_for(field) for field in offer.fields}
        if values and self.luck.random() < 0.05:
            values[self.luck.choice(list(values))] = -999
        return values

    def _value_for(self, field):
        choices = [choice.value for choice in field.choices]
        if field.default is not None and self.luck.random() < 0.7:
            return field.default
        if field.type == "text":
            return field.default or TYPED
        if field.type == "one":
            return self.luck.choice(choices or [""])
        least = max(field.min, -3)
        amount = self.luck.randint(least, max(least, min(field.max, least + 7)))
        return amount if field.type == "number" else self.luck.sample(choices, min(amount, len(choices)))

    async def _look_if_new(self, sender, verb):
        recorder, referee = self.recorder, self.referee
        if referee is None:
            return
        asks = {prompt.ticket.partition("-")[0] for prompt in referee.prompts}
        is_turn = recorder.is_new([("sent", verb), ("over", referee.outcome), *(("asks", a) for a in asks)])
        is_routine = self.sent % (10 if recorder.thorough else 60) == 0
        awaited = {seat for prompt in referee.awaited for seat in prompt.seats}
        for seat in self.tokens:
            offers = referee.offers(seat)
            is_host = seat == HOST
            buttons = {(is_host, offer.verb, bool(offer.blocked)) for offer in offers}
            is_involved = is_host or seat == sender or seat in awaited
            if recorder.is_new(buttons) or is_routine or (is_turn and is_involved):
                await self._look_at_screen(seat, dialogs=recorder.is_new(("dialog", *b) for b in buttons))
            if recorder.is_new(self._wordings(offers)) or is_routine:
                await self._read_api(seat)
        if is_turn or is_routine:
            await self._look_at_screen(None)
            await self._read_api(None)

    def _wordings(self, offers):
        """How long each label is, since most of what varies in one is names and numbers."""
        for offer in offers:
            if offer.verb != "correct_entry":
                yield offer.verb, len(offer.fields), (offer.blocked or offer.label).count(" ") // 2

    async def _look_at_screen(self, viewer, dialogs=False):
        """None is the TV."""
        page = {None: "/tv", HOST: "/host"}.get(viewer, "")
        html = (await self.recorder.get(f"/t/{self.code}{page}", self.tokens.get(viewer))).text
        if dialogs:
            await self._open(viewer, "corrections-sheet" if viewer == HOST else "menu")
        for forms in dict.fromkeys(re.findall(r'data-form="([^"]+)"', html)):
            if viewer is not None and self.recorder.is_new([("form", viewer == HOST, *_verbs_in(forms))]):
                await self._open(viewer, f"form-sheet {forms}")
        for figure in re.findall(r'data-figure="([^"]+)"', html)[-2:]:
            if self.recorder.is_new([("look", self.code, figure)]):
                await self.recorder.get(f"/t/{self.code}/look/{figure}")

    async def _open(self, viewer, dialog):
        query = urlencode({"screen": "dashboard" if viewer == HOST else "phone", "sheet": dialog})
        await self.recorder.send("POST", f"/t/{self.code}/polls?{query}", self.tokens[viewer])

    async def _read_api(self, viewer):
        await self.recorder.get(f"/api/tables/{self.code}", self.tokens.get(viewer))

    async def _look_at_everything(self):
        for viewer in (*self.tokens, None):
            await self._look_at_screen(viewer, dialogs=viewer is not None)
            await self._read_api(viewer)
        if self.recorder.is_new([("every dialog", self.sent > 1)]):
            await self.recorder.get(f"/t/{self.code}", None)
            for dialog in (*DASHBOARD_DIALOGS, "box-sheet"):
                await self._open(HOST, dialog)

    async def _read_the_story(self):
        await self.recorder.get(f"/t/{self.code}/recap")
        await self.recorder.get(f"/games/{self.game.id}/reference?table={self.code}")
        for seat in list(self.tokens)[1 : None if self.recorder.thorough else 3]:
            query = "screen=phone"
            while query:
                html = (await self.recorder.get(f"/t/{self.code}/log?{query}", self.tokens[seat])).text
                more = re.search(r"skip=\d+", html)
                query = more and f"screen=phone&{more[0]}"


def _verbs_in(forms):
    return sorted({name.partition(":")[0] for name in forms.split()})


async def _visit_the_box(recorder, game):
    pack = game.built_in_pack()
    await recorder.get(f"/api/packs/{game.id}")
    await recorder.get(f"/box/{game.id}?q=the")
    for kind in pack.kinds():
        ids = list(pack.of_kind(kind))
        await recorder.get(f"/api/packs/{game.id}/{kind}.csv")
        for query in [*(f"entry={id}" for id in ids[:1] + ids[-1:] * recorder.thorough), "new="]:
            await recorder.get(f"/box/{game.id}?kind={kind}&{query}")
        await recorder.send("POST", f"/box/{game.id}/{kind}/entry?preview=true", form={"name": TYPED})


async def _visit_the_editor(recorder, game):
    await recorder.get(f"/games/{game.id}/editor")
    await recorder.get(f"/games/{game.id}/editor/choices?words=e")
    for text in game.editor.examples().values():
        await recorder.send("POST", f"/api/games/{game.id}/draft", json=json.loads(text))
    await recorder.send("POST", f"/api/games/{game.id}/draft", json={"areas": 1})


async def _visit_the_site(recorder):
    for game in GAMES:
        made = await recorder.send("POST", "/api/tables", json={"game": game, "seed": 1})
        code = json.loads(made.text)["code"]
        claim = await recorder.send("POST", f"/api/tables/{code}/claims", None, json={"name": NAMES[0]})
        await recorder.get(f"/t/{code}", json.loads(claim.text).get("token"))
        await recorder.get(f"/t/{code}/host?demo")
    for path in ("/", "/credits", "/docs", "/box", "/t/NONE", "/api/games", "/api/tables", "/openapi.json"):
        await recorder.get(path)
    for path in ("/", "/box", "/api/tables", "/nowhere"):
        await recorder.get(path, None)


async def record(game_id, file, thorough):
    async with running() as client:
        recorder = Recorder(client, file, thorough)
        if game_id == SITE:
            await _visit_the_site(recorder)
            return
        game = GAMES[game_id]
        await recorder.get(f"/games/{game.id}/reference")
        await _visit_the_box(recorder, game)
        if game.editor:
            await _visit_the_editor(recorder, game)
        for seed, plan in enumerate(PLANS[game_id] * (THOROUGH_SEEDS if thorough else 1), 1):
            await PlayedTable(recorder, game, plan, seed).play()
        await recorder.get("/")


if __name__ == "__main__":
    game_id, path, *flags = sys.argv[1:]
    with gzip.open(path, "wt", compresslevel=1, encoding="utf-8") as file:
        asyncio.run(record(game_id, file, "--thorough" in flags))
