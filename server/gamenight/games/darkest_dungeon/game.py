"""Darkest Dungeon as the platform sees it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from gamenight.engine import HOST, Demo, Entry, Game, Names, Offer, Play, Player, Setting, Values
from gamenight.games.darkest_dungeon import (
    bot,
    by_hand,
    corrections,
    expeditions,
    invariants,
    items,
    own_cards,
    party,
    shop,
)
from gamenight.games.darkest_dungeon.card_text import text_of
from gamenight.games.darkest_dungeon.cards import LEVELS
from gamenight.games.darkest_dungeon.options import DungeonOptions, settings
from gamenight.games.darkest_dungeon.pack import DungeonPack
from gamenight.games.darkest_dungeon.state import Phase, State
from gamenight.games.darkest_dungeon.view import View, view


class DarkestDungeon(Game[State, DungeonOptions, View]):
    id = "darkest-dungeon"
    title = "Darkest Dungeon"
    blurb = "Player vs Deck: four characters, a sinking Torch and five bosses. It needs nothing but the app."
    min_seats, max_seats = 1, 4
    demo = Demo(
        1,
        welcome=(
            "You play two characters as Player, and a bot plays the other two. The app deals and rolls.",
            "The party is ready. Shop if you like, enter the dungeon, and flip its cards one by one.",
            "In a fight, tap an ability and then a lit target. A tap anywhere skips a replay.",
            "The boss lies in the second half of the deck.",
        ),
    )
    state_type = State
    options_type = DungeonOptions
    pack_type = DungeonPack
    pack_file = Path(__file__).with_name("pack.toml")
    trial_stages = tuple(f"Dungeon {level}" for level in range(1, LEVELS + 1))
    command_cap = 10_000
    counters = ("last_id",)

    def settings(self, options: DungeonOptions) -> Iterable[Setting]:
        return settings()

    def setup(self, options: DungeonOptions, players: Sequence[Player], play: Play) -> State:
        seats = [player.seat for player in players]
        state = State(pack=play.pack, options=options, seats=seats, real_dice=options.dice == "table")
        expeditions.make_camp(state, play)
        return state

    def offers(self, state: State, seat: int, names: Names) -> Iterator[Offer]:
        if state.outcome:
            return
        yield from party.offers(state, names)
        yield from shop.offers(state, seat)
        yield from items.offers(state)
        yield from own_cards.offers(state)
        yield from by_hand.offers(state)
        if seat == HOST:
            yield from corrections.offers(state)

    def view(self, state: State, seat: int | None) -> View:
        return replace(view(state), you=seat)

    def view_beside(self, public: View, state: State, seat: int) -> View:
        return replace(public, you=seat)

    def outcome(self, state: State) -> str | None:
        return state.outcome

    def check(self, state: State, seats: Sequence[int]) -> None:
        invariants.check(state, seats)

    def follow_pack(self, state: State, before: DungeonPack, play: Play) -> None:
        corrections.follow_pack(state, before)

    def face_down(self, state: State) -> Sequence[str]:
        return () if state.phase is Phase.CAMP else ("monsters", "bosses", "treasures", "traps", "abilities")

    def card_text(self, entry: Entry) -> str:
        return text_of(entry)

    def setback(self, state: State) -> tuple[str, str, bool] | None:
        if state.party or state.phase is Phase.CAMP or not state.seen:
            return None
        kind, _, id = state.seen[-1].partition(".")
        cause = state.pack.label(state.seen[-1]) if id else "An empty room"
        return self.trial_stages[state.level - 1], cause, kind == "bosses"

    def figures(self, public: View) -> tuple[str, dict[str, int]]:
        figures = {
            "The party's HP": sum(hero.hp for hero in public.party),
            "The party's Stress": sum(hero.stress or 0 for hero in public.party),
            "Torch": public.delve.torch,
            "The dead": len(public.dead),
        }
        return f"Dungeon {public.delve.level}", {} if public.scene == "camp" else figures

    def weigh(self, view: View, offer: Offer) -> float:
        return bot.weigh(view, offer)

    def fill(self, view: View, offer: Offer, luck: Random) -> Values:
        values = bot.fill(view, offer, luck)
        return super().fill(view, offer, luck) if values is None else values
