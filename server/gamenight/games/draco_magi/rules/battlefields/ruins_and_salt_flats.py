"""The Ruins and the Salt Flats: after any shot, look at the cards and reorder them, unseen by the rival.

The note does not say which cards, so the app offers the top of the player's own deck at any time.
"""

from gamenight.engine import Choice, Names, Offer, Play, Prompt, _, many, ngettext, told_apart
from gamenight.games.draco_magi.rules.base_game import hands
from gamenight.games.draco_magi.rules.card_actions.hand import HandAction
from gamenight.games.draco_magi.rules.components.battlefields import Site
from gamenight.games.draco_magi.rules.components.dragons import NAMES, Faction
from gamenight.games.draco_magi.state import DracoStep, FactionCommand, State

MOST_SEEN = 8
RULINGS = {
    site: _(
        "{site}: any shot comes first. Then look at the cards and reorder them, unseen by your rival",
        site=site.label,
    )
    for site in (Site.RUINS, Site.SALT_FLATS)
}


class LookAtDeck(HandAction):
    """Like any hand action, it waits until a shot has been settled."""

    verb = "look_at_deck"
    cards: int

    def apply(self, state: State, play: Play) -> None:
        hands.rest_on_the_picks(state, play, self.faction)
        play.show(state.in_play.armies[self.faction].deck[: self.cards])
        play.log(
            ngettext(
                "{player} looks at the deck's top card",
                "{player} looks at the deck's top {count} cards",
                self.cards,
                player=state.who(self.faction, play.names),
            )
        )
        play.then(Reordering(faction=self.faction, cards=self.cards))


class Reordering(DracoStep):
    interrupts = True
    faction: Faction
    cards: int

    def prompt(self, state: State, names: Names) -> Prompt:
        top = state.in_play.armies[self.faction].deck[: self.cards]
        labels = told_apart([NAMES[dragon] for dragon in top])
        choices = [Choice(str(place), labels[place], dragon, data=dragon) for place, dragon in enumerate(top)]
        order = many("order", _("The new order, top first"), choices, len(top), len(top))
        offer = Offer(Reorder, _("Put them back"), [order], given={"faction": self.faction})
        return Prompt(state.only(self.faction), _("reorder the top of the deck"), [offer], topic="reorder")


class Reorder(FactionCommand):
    verb = "reorder"
    order: list[int]

    def apply(self, state: State, play: Play) -> None:
        deck, cards = state.in_play.armies[self.faction].deck, len(self.order)
        deck[:cards] = [deck[place] for place in self.order]
        player = state.who(self.faction, play.names)
        play.log(
            ngettext("{player} puts it back, unseen", "{player} puts them back, unseen", cards, player=player)
        )
