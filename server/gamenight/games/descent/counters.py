"""A hero's numbers, changed by hand."""

from functools import lru_cache

from gamenight.engine import BY, Kind, Offer, Play, moved, number, within
from gamenight.games.descent import wounds
from gamenight.games.descent.state import MOST_COINS, HeroCommand, State, Token

_COINS = (number("by", "Change by", -9999, 9999, 25),)


class Adjust(HeroCommand):
    verb = "adjust"
    kind = Kind.TRACK
    counter: str
    by: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        if self.counter == "wounds" and self.by < 0:
            wounds.hurt(state, play, hero, -self.by)
        elif self.counter == "wounds":
            wounds.heal(state, play, hero, self.by)
        elif self.counter == "fatigue":
            wounds.change_fatigue(state, play, hero, self.by)
        elif self.counter == "coins":
            old, hero.coins = hero.coins, within(hero.coins + self.by, MOST_COINS)
            play.log(f"{state.name(hero)}: {moved('coins', old, hero.coins)}")
        else:
            old = hero.count(token := Token(self.counter))
            hero.add(token, self.by)
            play.log(f"{state.name(hero)}: {moved(token, old, hero.count(token))}")


class Relocate(HeroCommand):
    verb = "relocate"
    kind = Kind.CORRECT

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.in_town, hero.shopping, hero.in_pit = not hero.in_town, False, False
        play.log(f"The host puts {state.name(hero)} in {'town' if hero.in_town else 'the dungeon'}")


@lru_cache(maxsize=256)
def offers(hero: str, whose: str) -> list[Offer]:
    return [
        Offer(
            Adjust,
            what.capitalize() + whose,
            _COINS if what == "coins" else BY,
            f"{hero}-{what}",
            {"hero": hero, "counter": what},
        )
        for what in ("wounds", "fatigue", "coins", *Token)
    ]
