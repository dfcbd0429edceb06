"""The Darkness track, and the icons that the Draconic track adds below it."""

from collections.abc import Iterator

from gamenight.engine import Choice, Command, Kind, Offer, Play, counted, one, that_hold, within
from gamenight.games.massive_darkness.options import Keeper
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Effect, Icons
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.draconic.manipulation import Manipulation
from gamenight.games.massive_darkness.rules.heroes.counters import mark_everyone
from gamenight.games.massive_darkness.rules.nightmare import encounter
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import QuestStep, Rarity, State

EFFECTS = {
    Effect.NOTHING: "no effect",
    Effect.MOBS: "spawn Mobs",
    Effect.ROAMING_MONSTER: "spawn a Roaming Monster",
    Effect.RARE_TREASURE: "a Rare token goes into the Treasure bag",
    Effect.EPIC_TREASURE: "an Epic token goes into the Treasure bag",
}
TOKENS = {Effect.RARE_TREASURE: Rarity.RARE, Effect.EPIC_TREASURE: Rarity.EPIC}


def after(pack: DarknessPack, space: int) -> int:
    if space < len(pack.spaces):
        return space + 1
    return min((int(each.id) for each in pack.spaces.values() if each.loop), default=space)


def boss_spaces(state: State) -> list[str]:
    return state.pack.bosses[state.fight.boss].spaces


def boss_space(state: State) -> str:
    """A correction may have made the track shorter than the marker has come."""
    return boss_spaces(state)[: state.fight.space][-1]


def advance_on_the_boss_track(state: State, play: Play) -> None:
    fight, length = state.fight, len(boss_spaces(state))
    fight.space = 1 if fight.space >= length and rules_of(state).track_wraps else min(fight.space + 1, length)
    play.log(f"Darkness Phase. The marker is on space {fight.space} of the Boss track")


def advance(state: State, play: Play) -> None:
    """The top effect. The icons wait for the next tap, so that the host can correct them first."""
    quest = state.quest
    quest.marker = after(state.pack, quest.marker)
    space = state.pack.spaces[str(quest.marker)]
    add_token(state, space.effect)
    play.log(
        f"Darkness Phase. The marker moves to {quest.marker}: {_told(state, space.effect)}{space.caveat}"
    )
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
    bag = "the real Treasure bag" if state.options.bag is Keeper.TABLE else "the Treasure bag"
    if (rarity := TOKENS.get(old)) and rarity in state.quest.tokens_added:
        take_token_back(state, rarity)
        play.log(f"The {rarity} token comes back out of {bag}")
    add_token(state, new)
    play.log(f"Space {state.quest.marker} now says: {_told(state, new)}")


def _told(state: State, effect: Effect) -> str:
    by_hand = effect in TOKENS and state.options.bag is Keeper.TABLE
    return f"{EFFECTS[effect]}: add it to the real one" if by_hand else EFFECTS[effect]


def icons_due(state: State) -> list[str]:
    """What the next tap resolves, in order."""
    if not state.options.draconic or state.quest.fight:
        return []
    icons, is_nightmare = state.pack.icons[str(state.quest.marker)], encounter.rounds_to_go(state) == 0
    return words(icons, is_nightmare)


def words(icons: Icons, is_nightmare: bool) -> list[str]:
    due = {
        "a skill": icons.skill,
        counted(icons.marks, "Mark"): icons.marks,
        "the Nightmare": is_nightmare,
        "Manipulation": icons.manipulation or is_nightmare,
    }
    return that_hold(due)


def resolve_icons(state: State, play: Play) -> bool:
    """Returns whether there is a Manipulation. The Nightmare brings one, and its icon adds no second."""
    icons, is_nightmare = state.pack.icons[str(state.quest.marker)], encounter.rounds_to_go(state) == 0
    state.quest.space_due = False
    if icons.skill:
        play.log("Every hero gains a Draconic skill")
        for hero in state.heroes:
            hero.picks += 1
        skills.pick_skills(play, state.heroes)
    if icons.marks:
        play.then(GainMarks(marks=icons.marks))
    if is_nightmare:
        play.then(encounter.Nightmare())
    if is_nightmare or icons.manipulation:
        play.then(Manipulation())
    return is_nightmare or icons.manipulation


class GainMarks(QuestStep):
    marks: int

    def resolve(self, state: State, play: Play) -> None:
        mark_everyone(state, play, self.marks)


class MoveMarker(Command[State]):
    verb = "move_marker"
    kind = Kind.CORRECT
    space: int

    def apply(self, state: State, play: Play) -> None:
        fight, quest = state.quest.fight, state.quest
        play.log(f"The host moves the marker from {fight.space if fight else quest.marker} to {self.space}")
        if fight:
            fight.space = self.space
            rules_of(state).boss_space_corrected(state, play)
            return
        old, new = (state.pack.spaces[str(space)].effect for space in (quest.marker, self.space))
        quest.marker = self.space
        if quest.space_due:
            change_effect(state, play, old, new)


def corrections(state: State) -> Iterator[Offer]:
    fight = state.quest.fight
    length, at = (
        (len(boss_spaces(state)), fight.space) if fight else (len(state.pack.spaces), state.quest.marker)
    )
    if spaces := [Choice(str(space), str(space)) for space in range(1, length + 1) if space != at]:
        about = f"boss{state.attempt}" if fight else state.attempt
        yield Offer(MoveMarker, "Move the marker", [one("space", "To space", spaces)], about)
