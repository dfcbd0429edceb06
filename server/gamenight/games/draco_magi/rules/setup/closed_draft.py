"""Closed Draft: both choose any ten Special dragons at once, and need never show them."""

from collections.abc import Iterator

from gamenight.engine import Kind, Names, Offer, Play, Prompt, _, joined, many
from gamenight.games.draco_magi.options import Method
from gamenight.games.draco_magi.rules.components.dragons import (
    SPECIALS,
    SPECIALS_IN_A_DECK,
    Faction,
    Special,
    as_choices,
)
from gamenight.games.draco_magi.state import DracoStep, FactionCommand, Phase, State


class ChooseTen(DracoStep):
    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt:
        given = {"faction": self.faction}
        ten = many("dragons", _("Dragons"), as_choices(SPECIALS), SPECIALS_IN_A_DECK, SPECIALS_IN_A_DECK)
        offers = [Offer(LockPicks, _("Lock my ten"), [ten], given=given)]
        if not state.options.deals:
            offers.append(Offer(ChoseByHand, _("I chose from my real cards"), given=given))
        return Prompt(state.only(self.faction), _("choose ten dragons"), offers, topic="choose_ten")


class LockPicks(FactionCommand):
    verb = "lock_picks"
    dragons: list[Special]

    def apply(self, state: State, play: Play) -> None:
        state.deck(self.faction).picks = sorted(self.dragons)
        declare_ready(state, play, self.faction)


class ChoseByHand(FactionCommand):
    verb = "chose_by_hand"

    def apply(self, state: State, play: Play) -> None:
        declare_ready(state, play, self.faction)


def declare_ready(state: State, play: Play, faction: Faction) -> None:
    state.deck(faction).locked = True
    play.log(_("{player} is ready", player=state.who(faction, play.names)))


class RevealPicks(FactionCommand):
    verb = "reveal_picks"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        deck = state.deck(self.faction)
        deck.revealed = True
        dragons = joined([dragon.label for dragon in play.show(deck.picks)], ", ")
        play.log(_("{player} reveals {dragons}", player=state.who(self.faction, play.names), dragons=dragons))


def offers(state: State, faction: Faction) -> Iterator[Offer]:
    if state.options.method is not Method.CLOSED or state.phase is Phase.DRAFT:
        return
    deck = state.deck(faction)
    if deck.picks and not deck.revealed:
        yield Offer(
            RevealPicks,
            _("Reveal my ten"),
            about=str(state.match),
            given={"faction": faction},
            confirm=_("Show your ten dragons to everyone? You cannot take this back."),
        )
