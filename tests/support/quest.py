"""Massive Darkness 2 on the referee. Seat n runs hero n. Card values set here are inputs, not real cards."""

from gamenight.engine import HOST
from gamenight.games import GAMES
from gamenight.games.massive_darkness.pack.entries import Loot, Rune
from gamenight.games.massive_darkness.rules.nightmare.lair import Gone
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, Zone
from gamenight.games.massive_darkness.state import HeldSkill
from gamenight.testing.rules import Played

GAME = GAMES["massive-darkness"]
NW, N, NE, W, CENTRE, E, SW, S, SE = Zone
X, Y, MIND = "card-01", "card-02", "card-03"

NO_ICONS = {"skill": False, "marks": 0, "manipulation": False}
CARDS = {
    f"skills.{X}": {"name": "X", "drawback": "take-wounds", "amount": 1},
    f"skills.{Y}": {"name": "Y", "drawback": "gain-fire", "amount": 1},
    f"skills.{MIND}": {"name": "Z", "drawback": "mind-control"},
}


def pack_with(icons=None, **corrections):
    """A track that shows only these icons, by space."""
    track = {f"icons.{n}": NO_ICONS | (icons or {}).get(n, {}) for n in range(1, 14)}
    return GAME.built_in_pack().corrected(track | CARDS | corrections)


class Quest(Played):
    def __init__(self, heroes=2, icons=None, pack=None, **options):
        super().__init__(GAME, heroes, pack=pack or pack_with(icons), **options)

    @property
    def heroes(self):
        return self.view().heroes

    @property
    def lair(self):
        return self.state.lair

    @property
    def reminders(self):
        return tuple(reminder.text for reminder in self.view().reminders)

    def each(self, number):
        return [getattr(hero, number) for hero in self.heroes]

    def adjust(self, hero, **by):
        for number, amount in by.items():
            self.do(HOST, "adjust", f"{hero}-{number}", by=amount)

    def next(self, times=1):
        for _ in range(times):
            self.do(HOST, "next")
        return self

    def to_darkness(self, round):
        """Until the marker has moved in this round. Icons on the way must ask nothing."""
        while (self.view().clock.round, self.view().scene) != (round, "darkness"):
            self.next()
        return self

    def give(self, hero, *cards):
        skills = self.state.skills
        for card in cards:
            if card in skills.row:
                skills.row[skills.row.index(card)] = skills.deck.pop()
            else:
                skills.deck.remove(card)
            self.state.hero(hero).skills.append(HeldSkill(card=card))
        return self.rearranged()

    def stone_in(self, zone):
        return str(self.lair.empty_stones_in(zone)[0].id)

    def count(self, *zones):
        return len(self.lair.stones_in(*zones or Zone))

    def move(self, hero, zone):
        self.do(hero, "move", target=zone if zone in CORNERS else self.stone_in(zone))

    def pick_up(self, hero, zone):
        self.do(hero, "pick_up", target=self.stone_in(zone))

    def hand(self, hero, *faces):
        """Give a hero real-stone faces, from the stones that are left over."""
        for rune, loot in faces:
            stone = next(stone for stone in self.lair.stones if stone.place is Gone.LEFT_OVER)
            stone.place, stone.entered = hero, (Rune(rune), Loot(loot))
        return self.rearranged()

    def pass_turns(self):
        for seat in self.names:
            if self.can(seat, "end_activation") and self.lair.acting in (None, seat):
                self.do(seat, "end_activation")
        if any(self.can(seat, "end_activation") for seat in self.names):
            self.pass_turns()

    def roll(self, claws):
        self.pass_turns()
        self.do(HOST, "enter_claws", claws=claws)

    def destroy(self, zone):
        stones = self.choices(HOST, "destroy_stone")
        self.do(HOST, "destroy_stone", stone=next(s for s in stones if self.lair.stone(int(s)).place == zone))


def nightmare(heroes=2, dragon=N, stones=None, real=False, **options):
    """The first Special Hero Phase. `heroes` is a count, or their Zones; `stones` is a count per Zone."""
    places = heroes if isinstance(heroes, list) else []
    game = Quest(len(places) or heroes, stones="table" if real else "app", **options).to_darkness(5).next()
    game.do(HOST, "place_dragon", edge=dragon)
    lair = game.lair
    if stones is not None:
        spots = [zone for zone, count in stones.items() for _ in range(count)]
        for stone in lair.stones:
            stone.place = spots.pop(0) if spots else Gone.LEFT_OVER
    if places:
        for in_lair in lair.heroes:
            in_lair.stone = None
        for in_lair, zone in zip(lair.heroes, places, strict=True):
            in_lair.place, in_lair.stone = zone, None if zone in CORNERS else int(game.stone_in(zone))
    return game.rearranged()
