"""A treasure's coins wait in the hoard until the dungeon ends. The darker the Torch, the more there are."""

from gamenight.engine import Play, _, within
from gamenight.games.darkest_dungeon.pack.entries import Treasure
from gamenight.games.darkest_dungeon.pack.phrases import in_coins
from gamenight.games.darkest_dungeon.pack.vocabulary import Gift
from gamenight.games.darkest_dungeon.rules.cards import effects
from gamenight.games.darkest_dungeon.rules.exploration import torch
from gamenight.games.darkest_dungeon.rules.table import played_cards
from gamenight.games.darkest_dungeon.state import State


def find(state: State, play: Play, card: Treasure) -> None:
    if card.coins:
        _add_to_hoard(state, play, card.coins)
    if card.gift is Gift.ITEM and (item := _draw(state, play, "items")):
        state.bag.append(item)
        played_cards.show(state, item)
        play.log(_("The party finds {item}", item=state.pack.label(item)))
    if card.gift is Gift.EQUIPMENT and (gear := _draw(state, play, "equipment")):
        state.spare_gear.append(gear)
        played_cards.show(state, gear)
        play.log(
            _("The party finds {equipment}, to wear after this dungeon", equipment=state.pack.label(gear))
        )
    effects.on_finding(state, play, card)


def _add_to_hoard(state: State, play: Play, coins: int) -> None:
    marker = torch.marker(state)
    extra = marker.coins if marker else 0
    state.hoard = within(state.hoard + coins + extra)
    found = in_coins(coins + extra)
    if extra:
        play.log(_("{coins} to the hoard, {extra} of them for the dark", coins=found, extra=extra))
    else:
        play.log(_("{coins} to the hoard", coins=found))


def _draw(state: State, play: Play, kind: str) -> str | None:
    cards = state.pile(kind, state.level)
    return play.roll("gift", cards) if cards else None
