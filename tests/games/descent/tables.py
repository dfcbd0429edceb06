"""Descent on the referee. Seat 1 is the Overlord, and seat n + 1 plays hero hn."""

from gamenight.engine import HOST
from gamenight.games import GAMES
from gamenight.games.descent.rules.components.figures import Held
from gamenight.testing.rules import Played

GAME = GAMES["descent"]
LORD, BO, CY = 1, 2, 3
PLAIN = ["grey-ker", "red-scorpion", "silhouette", "vyrah-the-falconer"]
"""Their abilities change no roll. Grey Ker: 12 wounds, 5 fatigue, armor 1, speed 4, ranged 3."""
BOTH = ["summary", "rulebook"]
ENH = "enhancement"


class DescentGame(Played):
    def __init__(self, *sheets, players=3, hand=(), threat=0, gear=(), begin=True, **options):
        super().__init__(GAME, players, **options)
        for hero, id in zip(self.state.heroes, [*sheets, *PLAIN[len(sheets) :]], strict=False):
            sheet = self.state.pack.heroes[id]
            hero.sheet, hero.wounds, hero.fatigue = id, sheet.wounds, sheet.fatigue
        self.state.overlord.threat = threat
        self.hold(*hand).equip(*gear)
        for seat in self.names if begin else ():
            if seat:
                self.do(seat, "ready")

    def hold(self, *cards):
        overlord = self.state.overlord
        if cards:
            overlord.deck = sorted(overlord.deck + overlord.hand)
            for card in cards:
                overlord.deck.remove(card)
            overlord.hand = list(cards)
        return self.rearranged()

    def with_powers(self, *cards):
        overlord = self.state.overlord
        for card in cards:
            (overlord.deck if card in overlord.deck else overlord.hand).remove(card)
            overlord.powers.append(card)
        return self.rearranged()

    def equip(self, *wares, hero="h1", equipped=True):
        for ware in wares:
            self.state.hero(hero).gear.append(
                Held(id=self.state.next_id(), item=f"shop.{ware}", equipped=equipped)
            )
        return self.rearranged()

    @property
    def hero(self):
        return self.view().heroes[0]

    @property
    def standing(self):
        return self.view().standing

    @property
    def figures(self):
        return [monster for troop in self.view().monsters for monster in troop.figures]

    def tokens(self, figure=None):
        return {token: count for token, count in (figure or self.hero).tokens if count}

    def adjust(self, hero="h1", **by):
        for what, amount in by.items():
            self.do(HOST, "adjust", what if what in ("conquest", "threat") else f"{hero}-{what}", by=amount)
        return self

    def add(self, breed="beastman", normals=1, masters=0):
        self.do(LORD, "add_monsters", breed=breed, normals=normals, masters=masters)
        return self

    def declare(self, action="advance", hero="h1"):
        self.do(self.state.hero(hero).seat, "declare", hero, action=action)
        return self

    def order(self, order):
        self.declare("ready").do(BO, "place_order", order=order)
        return self

    def end_heroes(self):
        if self.state.turn:
            self.do(self.state.hero(self.state.turn.hero).seat, "end_turn")
        for hero in self.state.party:
            if not hero.acted:
                self.declare("battle", hero.id).do(hero.seat, "end_turn")
        return self

    def overlords_turn(self):
        self.end_heroes().do(LORD, "collect")
        return self

    def next_round(self):
        if not self.state.overlord.collected:
            self.overlords_turn()
        while len(self.state.overlord.hand) > 8:
            self.do(LORD, "discard", card=self.choices(LORD, "discard")[0])
        self.do(LORD, "end_turn")
        return self

    def activate(self):
        self.do(LORD, "activate", target=self.choices(LORD, "activate")[0])
        return self

    def play(self, card):
        self.do(LORD, "play_card", card=card)
        return self

    def playable(self):
        return self.choices(LORD, "play_card") if self.can(LORD, "play_card") else []

    def attack(self, distance=1, seat=BO, target=None):
        self.do(seat, "attack", target=target or self.choices(seat, "attack")[0], distance=distance)
        return self

    def roll(self, *faces):
        """Power dice that are not named come up blank."""
        seat = next(seat for seat in self.names if self.can(seat, "enter_roll"))
        names = [field.name for field in self.offer(seat, "enter_roll").fields]
        self.do(
            seat,
            "enter_roll",
            **dict(zip(names, [*faces, *["blank"] * (len(names) - len(faces))], strict=True)),
        )
        return self

    def finish(self):
        self.do(self.state.attack.seat, "finish_attack")
        return self

    def hit(self, damage, target="h1", seat=LORD):
        self.do(seat, "damage", target=target, damage=damage)
        return self

    def open_chest(self, **loot):
        self.do(BO, "open_chest", "h1-0")
        self.do(
            LORD,
            "fill_chest",
            **{"grade": "copper", "coins": 0, "treasures": 0, "conquest": 0, "curses": 0} | loot,
        )
        return self
