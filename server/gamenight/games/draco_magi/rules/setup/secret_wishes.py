"""A house variant of the Asymmetrical Draft: both rank their wishes in secret, and the app picks for them."""

from gamenight.engine import Names, Offer, Play, Prompt, _, many
from gamenight.games.draco_magi.rules.components.dragons import (
    SPECIALS,
    SPECIALS_IN_A_DECK,
    Faction,
    Special,
    as_choices,
)
from gamenight.games.draco_magi.rules.setup.closed_draft import declare_ready
from gamenight.games.draco_magi.state import DracoStep, FactionCommand, State


class MakeWishes(DracoStep):
    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt:
        dragons = as_choices(SPECIALS)
        ranking = many("dragons", _("Wishes, best first"), dragons, SPECIALS_IN_A_DECK, len(dragons))
        offer = Offer(RankWishes, _("Lock my wishes"), [ranking], given={"faction": self.faction})
        return Prompt(state.only(self.faction), _("rank the dragons"), [offer], topic="rank_wishes")


class RankWishes(FactionCommand):
    verb = "rank_wishes"
    dragons: list[Special]

    def apply(self, state: State, play: Play) -> None:
        state.deck(self.faction).wishes = self.dragons
        declare_ready(state, play, self.faction)


class GrantWishes(DracoStep):
    """The printed alternation, each turn taking the best wish still free, or else any free dragon."""

    def resolve(self, state: State, play: Play) -> None:
        rankings = {
            faction: state.deck(faction).wishes + play.shuffled(f"wishes/{faction}", SPECIALS)
            for faction in Faction
        }
        while faction := state.next_to_pick():
            free = state.free_for(faction)
            best = next(dragon for dragon in rankings[faction] if dragon in free)
            state.deck(faction).picks.append(play.show(best))
        play.log(_("The app has drafted ten dragons for each, from their secret wishes"))
