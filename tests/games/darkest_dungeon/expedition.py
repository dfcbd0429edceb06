"""Darkest Dungeon on the referee, with real dice unless told otherwise. Cards set here are inputs, not real.

The party is A, B, C and D, with the ids 1 to 4, and acts in that order before any monster.
"""

from gamenight.engine import HOST
from gamenight.games import GAMES
from gamenight.testing.rules import Played

GAME = GAMES["darkest-dungeon"]
A, B, C, D = 1, 2, 3, 4

SLASH = {"name": "Slash", "die": "d8", "low": 3, "high": 6}
IDLE = {"name": "Idle", "side": "self"}
WARES = {
    "items_salve": {"price": 1},
    "equipment_cap": {"price": 1},
    "equipment_boots": {"price": 1},
    "equipment_cloak": {"price": 5},
}
PACK = GAME.built_in_pack()
PLAIN_LIGHT = dict.fromkeys(("monster_damage", "monster_speed", "party_damage", "party_dodge", "coins"), 0)


def pack_with(**cards):
    """Keys are written with underscores: abilities_a_1."""
    own = {f"markers.{id}": PLAIN_LIGHT for id in GAME.built_in_pack().markers}
    for rank, name in enumerate("abcdefgh"):
        own[f"characters.{name}"] = {"name": name.upper(), "hp": "20, 24", "speed": "5", "rank": rank % 4 + 1}
        own |= {f"abilities.{name}-{slot}": SLASH for slot in range(1, 8)}
    own |= {"monsters.m": {"name": "M", "hp": 30}, "bosses.z": {"name": "Z", "hp": 30}}
    own |= {f"abilities.{owner}-{slot}": IDLE for owner in "mz" for slot in range(1, 5)}
    own |= {"afflictions.gloom": {"name": "Gloom"}, "virtues.grit": {"name": "Grit"}}
    for key, values in cards.items():
        kind, _, id = key.partition("_")
        key = f"{kind}.{id.replace('_', '-')}"
        own[key] = (
            {"name": id.title()} | values
            if kind == "abilities"
            else own.get(key, {"name": id.title()}) | values
        )
        if kind == "markers":
            own[key].pop("name", None)
    return GAME.built_in_pack().corrected(own)


class Expedition(Played):
    def __init__(self, seats=1, seed=1, pack=None, **options):
        super().__init__(
            GAME, seats, seed, pack=pack or pack_with(), **{"cards": "mine", "dice": "table"} | options
        )

    def entered(self, *cards):
        """With these cards on top, then empty rooms, and the boss last."""
        self.do(HOST, "enter")
        rest = len(self.state.deck) - len(cards)
        boss = [] if any(card.startswith("bosses") for card in cards) else ["bosses.z"]
        self.state.deck = [*cards, *["empty"] * (rest - len(boss)), *boss]
        return self.rearranged()

    def slay_the_boss(self):
        """It must be the next card."""
        return self.flip().adjust(self.foe(1), hp=-99)

    def flip(self, times=1):
        for _ in range(times):
            self.do(HOST, "flip")
        return self

    def each(self, number, side="party"):
        return [getattr(unit, number) for unit in getattr(self.view(), side)]

    @property
    def tasks(self):
        return [prompt.task for prompt in self.referee.awaited]

    @property
    def acting(self):
        return self.state.name(self.state.unit(self.view().fight.acting))

    def foe(self, place):
        return self.state.foes[place - 1].id

    def adjust(self, unit, **by):
        for what, amount in by.items():
            self.do(HOST, "adjust", f"{unit}-{what}", by=amount)
        return self

    def roll(self, *results):
        for result in results:
            self.do(self.referee.awaited[0].seats[0], "enter_roll", die1=str(result))
        return self

    def use(self, slot, *results, choice=0):
        target = self.offer(1, "use_ability", slot).fields[0].choices[choice].value
        self.do(1, "use_ability", slot, target=target)
        return self.roll(*results)

    def aims(self, slot):
        return [choice.label for choice in self.offer(1, "use_ability", slot).fields[0].choices]

    def wait(self, goes=4):
        for _ in range(goes):
            self.do(1, "pass")
        return self

    def clear(self):
        """Kill the boss, unhurt, with the very next card."""
        return self.entered("bosses.z").slay_the_boss()


def fighting(card="monsters.m", seats=1, **cards):
    return Expedition(seats, pack=pack_with(**cards)).entered(card).flip()


def after_a_hard_dungeon():
    game = Expedition(2, pack=pack_with(treasures_gold={"coins": 7}, **WARES))
    game.do(1, "buy", "equipment.cap", hero=str(B))
    game.entered("treasures.gold", "bosses.z").flip().adjust(A, hp=-5, stress=11).adjust(B, stress=20)
    game.do(1, "apply_effect", C, effect="speed", amount=-1, rounds=0)
    return game.flip().adjust(game.foe(1), hp=-99)


def killed(game, *heroes):
    """These, or else the whole party."""
    for hero in heroes or game.each("id"):
        game.adjust(hero, stress=20)
    return game


def wiped(game):
    return killed(game.entered())


def order(game):
    return [game.state.name(game.state.unit(id)) for id in game.view().fight.order]


def effect(game, unit, effect, amount, rounds=0):
    game.do(1, "apply_effect", unit, effect=effect, amount=amount, rounds=rounds)
    return game


def exploring(*cards, options=(), **own):
    return Expedition(pack=pack_with(**own), **dict(options)).entered(*cards)
