"""A hero's numbers, changed by hand."""

from functools import lru_cache

from gamenight.engine import BY, Kind, Offer, Play, moved, number, within
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components.figures import MOST_COINS, Hero, Token
from gamenight.games.descent.rules.quests import revealing
from gamenight.games.descent.state import HeroCommand, Phase, State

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
        hero.at = None
        if state.dungeon and not hero.in_town:
            revealing.enter(state, hero)
        play.log(f"The host puts {state.name(hero)} in {'town' if hero.in_town else 'the dungeon'}")


def relocation(state: State, hero: Hero) -> Offer:
    where = "the dungeon" if hero.in_town else "town"
    label = f"Put {state.name(hero)} in {where}"
    return Offer(Relocate, label, (), f"{hero.id}-{'th' if hero.in_town else 'to'}", {"hero": hero.id})


def follow_pack(state: State, before: DescentPack) -> None:
    """When the host corrects a maximum, a figure keeps the wounds and fatigue that it has lost."""
    for hero in state.heroes:
        old, new = before.heroes[hero.sheet], state.sheet(hero)
        hero.wounds = within(hero.wounds + new.wounds - old.wounds, least=1)
        hero.fatigue = within(hero.fatigue + new.fatigue - old.fatigue)
    for monster in [monster for monster in state.monsters if monster.wounds]:
        more = state.full_wounds(monster) - before.monsters[monster.card].wounds(state.players)
        monster.wounds = within(monster.wounds + more, least=1)
    if state.phase is Phase.SETUP and state.conquest == state.quest.conquest == before.number("conquest"):
        state.conquest = state.quest.conquest = within(state.pack.number("conquest"), 99, least=1)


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
