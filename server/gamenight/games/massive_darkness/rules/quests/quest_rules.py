"""The small interface on which a quest with rules of its own is built. See quests/."""

from collections.abc import Iterator
from typing import Any, ClassVar

from gamenight.engine import Offer, Play
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.state import Enemy, Hero, State

_BY_QUEST: dict[QuestId, "QuestRules"] = {}


class QuestRules:
    """As it stands, this is a quest with no rules of its own."""

    quest: ClassVar[QuestId]
    name: ClassVar[str | None] = None
    track_wraps: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        _BY_QUEST[cls.quest] = cls()

    def set_up(self, state: State) -> None:
        return

    def pull_list(self, state: State) -> list[str]:
        return []

    def objectives(self, state: State) -> list[tuple[str, bool]] | None:
        """In order, each with whether it is done. None leaves them to the players."""
        return None

    def offers(self, state: State, seat: int) -> Iterator[Offer]:
        return iter(())

    def panel(self, state: State) -> Any:
        """Its part of the view."""
        return None

    def spawned(self, state: State, play: Play, enemy: Enemy) -> None:
        return

    def party_xp(self, enemy: Enemy) -> int | None:
        """For its death, if not the usual."""
        return None

    def killed(self, state: State, play: Play, enemy: Enemy) -> None:
        return

    def holds(self, state: State, hero: Hero) -> str | None:
        """A word for what keeps this hero from taking a turn as usual."""
        return None

    def knocked_out(self, state: State, hero: Hero) -> None:
        return

    def boss_space_corrected(self, state: State, play: Play) -> None:
        return

    def hero_phase_ends(self, state: State, play: Play) -> None:
        return

    def round_begins(self, state: State, play: Play) -> None:
        return

    def why_the_round_loses(self, state: State) -> str | None:
        """If it were ended now."""
        return None

    def boss(self, state: State) -> str:
        """Its id in the pack."""
        return self.quest.value

    def fight_opens(self, state: State, play: Play) -> None:
        """What this quest adds to the start of a boss fight, once the heroes have refilled."""
        return

    def why_boss_is_safe(self, state: State) -> str | None:
        return None

    def absorb(self, state: State, play: Play, wounds: int) -> int:
        """The Wounds that reach the boss."""
        return wounds


_PLAIN = QuestRules()


def rules_of(state: State) -> QuestRules:
    return _BY_QUEST.get(state.quest.id, _PLAIN)
