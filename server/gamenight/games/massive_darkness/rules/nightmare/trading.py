"""Trading stones between the heroes in one Zone of the Lair."""

from gamenight.engine import Choice, Names, Offer, Play, Prompt, one
from gamenight.games.massive_darkness.rules.nightmare.stones import carried_choices, face_of
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from gamenight.games.massive_darkness.state import HeroCommand, QuestStep, State


class Trading(QuestStep):
    """One action pays for any number of exchanges between all the heroes in the Zone."""

    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        lair, raider = state.lair, state.lair.raider(self.hero)
        if raider is None or not isinstance(raider.place, Zone):
            return None
        here = [state.hero(other.hero) for other in lair.raiders_in(raider.place)]
        offers = [
            Offer(
                HandStone,
                f"{holder.name}: {stone.label}",
                [
                    one(
                        "to",
                        "To",
                        [Choice(str(other.id), other.name) for other in here if other is not holder],
                    )
                ],
                stone.value,
                {"hero": self.hero, "stone": int(stone.value)},
            )
            for holder in (here if len(here) > 1 else [])
            for stone in carried_choices(state, holder.id)
        ]
        offers.append(Offer(EndTrade, "Done trading", given={"hero": self.hero}))
        return Prompt((state.hero(self.hero).seat,), "trade stones", offers, face_up=True)


class HandStone(HeroCommand):
    verb = "hand_stone"
    stone: int
    to: int

    def apply(self, state: State, play: Play) -> None:
        stone = state.lair.stone(self.stone)
        giver, stone.place = state.hero(int(stone.place)), self.to
        play.log(f"{giver.name} hands {state.hero(self.to).name} a stone: {face_of(state, stone)}")
        play.then(Trading(hero=self.hero))


class EndTrade(HeroCommand):
    verb = "end_trade"

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{state.hero(self.hero).name} closes the trade")
