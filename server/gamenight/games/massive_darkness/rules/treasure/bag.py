"""The Treasure bag. Drawn tokens go straight back, so a draw never changes it."""

from collections.abc import Iterator, Mapping

from gamenight.engine import BY, HOST, Command, Kind, Offer, Play, _, joined, moved, ngettext, number, within
from gamenight.games.massive_darkness.options import KeptBy
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.state import Rarity, State


def new_bag(pack: DarknessPack, campaign: bool) -> dict[Rarity, int]:
    if campaign:
        common, rare = pack.number("campaign-common"), pack.number("campaign-rare")
    else:
        common, rare = pack.number("bag-common"), pack.number("bag-rare")
    return {Rarity.COMMON: common, Rarity.RARE: rare, Rarity.EPIC: 0}


def by_rarity(counts: Mapping[Rarity, int]) -> str:
    """As in "2 Common, 1 Rare"."""
    return joined(
        _("{count} {rarity}", count=count, rarity=rarity.label) for rarity, count in counts.items() if count
    )


def draw(state: State, play: Play, count: int) -> str:
    """What the drawer is to take."""
    if state.options.bag is KeptBy.TABLE:
        return ngettext(
            "draw {count} Treasure token, take a card for each, and put the tokens back",
            "draw {count} Treasure tokens, take a card for each, and put the tokens back",
            count,
        )
    drawn = drawn_tokens(state, play, count)
    return _("take Treasure cards: {cards}", cards=drawn) if drawn else _("the Treasure bag is empty")


def drawn_tokens(state: State, play: Play, count: int) -> str:
    """From the app's bag, in words."""
    tokens = [rarity for rarity in Rarity for _token in range(state.bag[rarity])]
    play.rests_on([state.bag[rarity] for rarity in Rarity])
    drawn = play.show(play.shuffled("bag", tokens)[:count])
    return by_rarity({rarity: drawn.count(rarity) for rarity in Rarity})


class DrawTreasure(Command[State]):
    verb = "draw_treasure"
    kind = Kind.TRACK
    tokens: int

    def apply(self, state: State, play: Play) -> None:
        result = draw(state, play, self.tokens)
        if play.seat == HOST:
            state.last_draw = _("For the host, {result}", result=result)
        else:
            state.last_draw = _("For {player}, {result}", player=play.names[play.seat], result=result)
        play.log(state.last_draw)


class AdjustBag(Command[State]):
    verb = "adjust_bag"
    kind = Kind.TRACK
    rarity: Rarity
    by: int

    def apply(self, state: State, play: Play) -> None:
        old = state.bag[self.rarity]
        state.bag[self.rarity] = within(old + self.by)
        if state.options.bag is KeptBy.APP:
            tokens = _("{rarity} Treasure tokens", rarity=self.rarity.label)
        else:
            tokens = _("{rarity} Treasure tokens in the real bag", rarity=self.rarity.label)
        play.log(moved(tokens, old, state.bag[self.rarity]))


ADJUST_BAG = tuple(
    Offer(
        AdjustBag,
        _("{rarity} tokens in the bag", rarity=rarity.label),
        BY,
        rarity.key,
        {"rarity": rarity},
        data=rarity,
    )
    for rarity in Rarity
)
_DRAW = Offer(DrawTreasure, _("Draw Treasure"), [number("tokens", _("Tokens"), 1, 6, 1)])


def offers(state: State) -> Iterator[Offer]:
    if state.options.bag is KeptBy.APP:
        yield _DRAW
