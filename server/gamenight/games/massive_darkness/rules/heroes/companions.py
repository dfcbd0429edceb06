"""Constructs and Spirits. They have Health, and no rule ever counts them as heroes."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import BY, Choice, Command, Kind, Offer, Play, _, moved, number, one, text, within
from gamenight.games.massive_darkness.pack.darkbringer import Construct
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.rules.enemies import photos
from gamenight.games.massive_darkness.state import Companion, State

MOST_COMPANIONS = 8


def _add(state: State, play: Play, name: str, health: int, rules: str, card: Construct | None = None) -> None:
    name = state.name_for(name)
    companion = Companion(
        id=state.next_id(),
        name=name,
        health=health,
        max_health=health,
        text=rules,
        card=card.id if card else None,
    )
    state.quest.companions.append(companion)
    play.log(
        _("{companion} joins the party with {health} Health", companion=name, health=health),
        event=photos.shown(card, name, _("{health} Health", health=health)),
    )


class AddConstruct(Command[State]):
    verb = "add_construct"
    kind = Kind.TRACK
    card: str

    def apply(self, state: State, play: Play) -> None:
        card = state.pack.constructs[self.card]
        _add(state, play, card.name, card.health, card.text, card)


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
        what = moved(_("Health"), old, figure.health)
        if figure.health:
            play.log(_("{figure}: {change}", figure=figure.name, change=what))
        else:
            play.log(_("{figure}: {change}, and it is removed", figure=figure.name, change=what))
            state.quest.companions.remove(figure)


_ADD_SPIRIT = Offer(
    AddSpirit,
    _("Add a Spirit, or another Construct"),
    [text("name", _("Name"), default=_("Spirit")), number("health", _("Health, as on its card"), 1, 99)],
)


@lru_cache(maxsize=64)
def _add_construct(pack: DarknessPack) -> Offer:
    cards = [Choice(card.id, card.name) for card in pack.constructs.values()]
    return Offer(AddConstruct, _("Add a Construct"), [one("card", _("Construct"), cards)])


def offers(state: State) -> Iterator[Offer]:
    if len(state.quest.companions) < MOST_COMPANIONS:
        yield _add_construct(state.pack)
        yield _ADD_SPIRIT
    for figure in state.quest.companions:
        label = _("Health of {companion}", companion=figure.name)
        yield Offer(AdjustCompanion, label, BY, str(figure.id), {"companion": figure.id})
