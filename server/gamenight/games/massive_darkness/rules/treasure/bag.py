"""The Treasure bag. Drawn tokens go straight back, so a draw never changes it."""

from collections.abc import Iterator

from gamenight.engine import Command, Kind, Offer, Play, counted, number
from gamenight.games.massive_darkness.options import Keeper
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.state import Rarity, State


def new_bag(pack: DarknessPack, campaign: bool) -> dict[Rarity, int]:
    bag = "campaign" if campaign else "bag"
    return {
        Rarity.COMMON: pack.number(f"{bag}-common"),
        Rarity.RARE: pack.number(f"{bag}-rare"),
        Rarity.EPIC: 0,
    }


def draw(state: State, play: Play, count: int) -> str:
    """What the drawer is to take."""
    if state.options.bag is Keeper.TABLE:
        return f"draw {counted(count, 'Treasure token')}, take a card for each, and put the tokens back"
    tokens = [rarity for rarity in Rarity for _ in range(state.bag[rarity])]
    play.rests_on([state.bag[rarity] for rarity in Rarity])
    drawn = play.show(play.shuffled("bag", tokens)[:count])
    cards = ", ".join(f"{drawn.count(rarity)} {rarity}" for rarity in Rarity if rarity in drawn)
    return f"take Treasure cards: {cards}" if drawn else "the Treasure bag is empty"


class DrawTreasure(Command[State]):
    verb = "draw_treasure"
    kind = Kind.TRACK
    tokens: int

    def apply(self, state: State, play: Play) -> None:
        state.last_draw = (
            f"For {play.names[play.seat] if play.seat else 'the host'}, {draw(state, play, self.tokens)}"
        )
        play.log(state.last_draw)


def offers(state: State) -> Iterator[Offer]:
    if state.options.bag is Keeper.APP:
        yield Offer(DrawTreasure, "Draw Treasure", [number("tokens", "Tokens", 1, 6, 1)])
