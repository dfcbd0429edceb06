"""At the end of a dungeon the characters heal all statuses, and share the treasure."""

from gamenight.engine import Play, _, within
from gamenight.games.darkest_dungeon.pack.phrases import in_coins
from gamenight.games.darkest_dungeon.rules.combat import stats
from gamenight.games.darkest_dungeon.state import State


def heal_party(state: State) -> None:
    for hero in state.party:
        hero.hp = stats.max_hp(state, hero)
        hero.statuses, hero.stunned = [], False
        hero.stress, hero.trait, hero.tested = 0, None, False


def share_hoard(state: State, play: Play) -> None:
    """Evenly, with the odd coins to the front. The players can pass coins on as they wish."""
    if not state.hoard:
        return
    each, odd = divmod(state.hoard, len(state.party))
    for place, hero in enumerate(state.party):
        share = each + 1 if place < odd else each
        hero.coins = within(hero.coins + share)
    play.log(_("The party shares {coins}", coins=in_coins(state.hoard)))
    state.hoard = 0
