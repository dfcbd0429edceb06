"""The drafts in which both choose at once and in secret: Closed, and the house variant of Asymmetrical."""

from collections.abc import Iterator

from gamenight.engine import Command, Kind, Names, Offer, Play, Prompt, many
from gamenight.games.draco_magi.dragons import SPECIALS, SPECIALS_IN_A_DECK, Faction, Special, as_choices
from gamenight.games.draco_magi.methods import Method
from gamenight.games.draco_magi.state import DracoStep, Phase, State


class ChooseTen(DracoStep):
    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt:
        given = {"faction": self.faction}
        ten = many("dragons", "Dragons", as_choices(SPECIALS), SPECIALS_IN_A_DECK, SPECIALS_IN_A_DECK)
        offers = [Offer(LockPicks, "Lock my ten", [ten], given=given)]
        if not state.options.deals:
            offers.append(Offer(ChoseByHand, "I chose from my real cards", given=given))
        return Prompt((state.sides[self.faction].seat,), "choose ten dragons", offers)


class LockPicks(Command[State]):
    verb = "lock_picks"
    faction: Faction
    dragons: list[Special]

    def apply(self, state: State, play: Play) -> None:
        state.deck(self.faction).picks = sorted(self.dragons)
        _ready(state, self.faction, play)


class ChoseByHand(Command[State]):
    verb = "chose_by_hand"
    faction: Faction

    def apply(self, state: State, play: Play) -> None:
        _ready(state, self.faction, play)


class RevealPicks(Command[State]):
    verb = "reveal_picks"
    kind = Kind.TRACK
    faction: Faction

    def apply(self, state: State, play: Play) -> None:
        deck = state.deck(self.faction)
        deck.revealed = True
        dragons = ", ".join(dragon.label for dragon in play.show(deck.picks))
        play.log(f"{state.who(self.faction, play.names)} reveals {dragons}")


class MakeWishes(DracoStep):
    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt:
        ranking = many(
            "dragons", "Wishes, best first", as_choices(SPECIALS), SPECIALS_IN_A_DECK, len(SPECIALS)
        )
        offer = Offer(RankWishes, "Lock my wishes", [ranking], given={"faction": self.faction})
        return Prompt((state.sides[self.faction].seat,), "rank the dragons", [offer])


class RankWishes(Command[State]):
    verb = "rank_wishes"
    faction: Faction
    dragons: list[Special]

    def apply(self, state: State, play: Play) -> None:
        state.deck(self.faction).wishes = self.dragons
        _ready(state, self.faction, play)


class GrantWishes(DracoStep):
    """The printed alternation, each turn taking the best wish still free, or else any free dragon."""

    def resolve(self, state: State, play: Play) -> None:
        rankings = {f: state.deck(f).wishes + play.shuffled(f"wishes/{f}", SPECIALS) for f in Faction}
        while faction := state.next_to_pick():
            free = state.free_for(faction)
            best = next(dragon for dragon in rankings[faction] if dragon in free)
            state.deck(faction).picks.append(play.show(best))
        play.log("The app has drafted ten dragons for each, from their secret wishes")


def _ready(state: State, faction: Faction, play: Play) -> None:
    state.deck(faction).locked = True
    play.log(f"{state.who(faction, play.names)} is ready")


def offers(state: State, faction: Faction) -> Iterator[Offer]:
    deck = state.deck(faction)
    if (
        state.options.method is Method.CLOSED
        and state.phase is not Phase.DRAFT
        and deck.picks
        and not deck.revealed
    ):
        question = "Show your ten dragons to everyone? You cannot take this back."
        yield Offer(
            RevealPicks, "Reveal my ten", about=str(state.match), given={"faction": faction}, confirm=question
        )
