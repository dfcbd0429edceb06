"""The Darkness track: each Darkness Phase moves its marker one space, and resolves that space's effect."""

from gamenight.engine import Play, _, capitalised, within
from gamenight.games.massive_darkness.options import KeptBy
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Effect
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.draconic.track_icons import icons_due
from gamenight.games.massive_darkness.state import Rarity, State

EFFECTS = {
    Effect.NOTHING: _("no effect"),
    Effect.MOBS: _("spawn Mobs"),
    Effect.ROAMING_MONSTER: _("spawn a Roaming Monster"),
    Effect.RARE_TREASURE: _("a Rare token goes into the Treasure bag"),
    Effect.EPIC_TREASURE: _("an Epic token goes into the Treasure bag"),
}
TOKENS = {Effect.RARE_TREASURE: Rarity.RARE, Effect.EPIC_TREASURE: Rarity.EPIC}


def after(pack: DarknessPack, space: int) -> int:
    if space < len(pack.spaces):
        return space + 1
    return min((int(each.id) for each in pack.spaces.values() if each.loop), default=space)


def advance(state: State, play: Play) -> None:
    """The top effect. The icons wait for the next tap, so that the host can correct them first."""
    quest = state.quest
    left, quest.marker = quest.marker, after(state.pack, quest.marker)
    space = state.pack.spaces[str(quest.marker)]
    add_token(state, space.effect)
    line = _(
        "Darkness Phase. The marker moves to {space}: {effect}",
        space=quest.marker,
        effect=_what_to_do(state, space.effect),
    )
    moment = highlights.marker(left, quest.marker, space.effect, tuple(map(capitalised, icons_due(state))))
    play.log(space.caveated(line), highlight=moment)
    quest.space_due = True


def add_token(state: State, effect: Effect) -> Rarity | None:
    if rarity := TOKENS.get(effect):
        state.bag[rarity] = within(state.bag[rarity] + 1)
        state.quest.tokens_added.append(rarity)
    return rarity


def take_token_back(state: State, rarity: Rarity) -> None:
    state.bag[rarity] = within(state.bag[rarity] - 1)
    state.quest.tokens_added.remove(rarity)


def change_effect(state: State, play: Play, old: Effect, new: Effect) -> None:
    """The Darkness Phase turns out to have another top effect than the one that it began with."""
    if old is new:
        return
    if (rarity := TOKENS.get(old)) and rarity in state.quest.tokens_added:
        take_token_back(state, rarity)
        if state.options.bag is KeptBy.TABLE:
            play.log(_("The {rarity} token comes back out of the real Treasure bag", rarity=rarity.label))
        else:
            play.log(_("The {rarity} token comes back out of the Treasure bag", rarity=rarity.label))
    add_token(state, new)
    play.log(_("Space {space} now says: {effect}", space=state.quest.marker, effect=_what_to_do(state, new)))


def _what_to_do(state: State, effect: Effect) -> str:
    if effect in TOKENS and state.options.bag is KeptBy.TABLE:
        return _("{token_goes_into_bag}: add it to the real one", token_goes_into_bag=EFFECTS[effect])
    return EFFECTS[effect]
