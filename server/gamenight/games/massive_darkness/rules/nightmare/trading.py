"""Trading stones between the heroes in one Zone of the Lair."""

from collections.abc import Iterator

from gamenight.engine import Choice, Names, Offer, Play, Prompt, _, joined, one, pgettext
from gamenight.games.massive_darkness.rules.nightmare.stones import carried_choices, face_of
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from gamenight.games.massive_darkness.state import Hero, HeroCommand, QuestStep, State


class Trading(QuestStep):
    """One action pays for any number of exchanges between all the heroes in the Zone."""

    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        in_lair = state.lair.hero(self.hero)
        if in_lair is None or not isinstance(in_lair.place, Zone):
            return None
        here = [state.hero(other.hero) for other in state.lair.heroes_in(in_lair.place)]
        offers = [offer for holder in here for offer in self._handing(state, holder, here)]
        offers.append(Offer(EndTrade, _("Done trading"), given={"hero": self.hero}))
        seat = state.hero(self.hero).seat
        return Prompt((seat,), _("trade stones"), offers, face_up=True, topic="trade_stones")

    def _handing(self, state: State, holder: Hero, here: list[Hero]) -> Iterator[Offer]:
        others = [Choice(str(other.id), other.name) for other in here if other is not holder]
        if not others:
            return
        to = one("to", pgettext("a hero", "To"), others)
        for stone in carried_choices(state, holder.id):
            given = {"hero": self.hero, "stone": int(stone.value)}
            yield Offer(HandStone, joined([holder.name, stone.label], ": "), [to], stone.value, given)


class HandStone(HeroCommand):
    verb = "hand_stone"
    stone: int
    to: int

    def apply(self, state: State, play: Play) -> None:
        stone = state.lair.stone(self.stone)
        giver, stone.place = state.hero(int(stone.place)), self.to
        play.log(
            _(
                "{giver} hands {taker} a stone: {face}",
                giver=giver.name,
                taker=state.hero(self.to).name,
                face=face_of(state, stone),
            )
        )
        play.then(Trading(hero=self.hero))


class EndTrade(HeroCommand):
    verb = "end_trade"

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{hero} closes the trade", hero=state.hero(self.hero).name))
