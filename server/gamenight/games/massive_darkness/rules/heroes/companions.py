"""Constructs and Spirits. They have Health, and no rule ever counts them as heroes."""

from collections.abc import Iterator

from gamenight.engine import BY, Choice, Command, Kind, Offer, Play, moved, number, one, text, within
from gamenight.games.massive_darkness.state import Companion, State

MOST_COMPANIONS = 8


def _add(state: State, play: Play, name: str, health: int, rules: str) -> None:
    name = state.name_for(name)
    state.quest.companions.append(
        Companion(id=state.next_id(), name=name, health=health, max_health=health, text=rules)
    )
    play.log(f"{name} joins the party with {health} Health")


class AddConstruct(Command[State]):
    verb = "add_construct"
    kind = Kind.TRACK
    card: str

    def apply(self, state: State, play: Play) -> None:
        card = state.pack.constructs[self.card]
        _add(state, play, card.name, card.health, card.text)


class AddSpirit(Command[State]):
    verb = "add_spirit"
    kind = Kind.TRACK
    name: str
    health: int

    def apply(self, state: State, play: Play) -> None:
        _add(state, play, self.name, self.health, "")


class AdjustCompanion(Command[State]):
    verb = "adjust_companion"
    kind = Kind.TRACK
    companion: int
    by: int

    def apply(self, state: State, play: Play) -> None:
        figure = next(each for each in state.quest.companions if each.id == self.companion)
        old, figure.health = figure.health, within(figure.health + self.by, figure.max_health)
        play.log(
            f"{figure.name}: {moved('Health', old, figure.health)}"
            + ", and it is removed" * (not figure.health)
        )
        if not figure.health:
            state.quest.companions.remove(figure)


def offers(state: State) -> Iterator[Offer]:
    if len(state.quest.companions) < MOST_COMPANIONS:
        cards = [Choice(card.id, card.name) for card in state.pack.constructs.values()]
        yield Offer(AddConstruct, "Add a Construct", [one("card", "Construct", cards)])
        card = [text("name", "Name", default="Spirit"), number("health", "Health, as on its card", 1, 99)]
        yield Offer(AddSpirit, "Add a Spirit, or another Construct", card)
    for figure in state.quest.companions:
        yield Offer(AdjustCompanion, f"Health of {figure.name}", BY, str(figure.id), {"companion": figure.id})
