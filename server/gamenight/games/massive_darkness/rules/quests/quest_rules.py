"""The small interface on which a quest with rules of its own is built."""

from collections.abc import Iterator
from typing import Any, ClassVar, NamedTuple

from gamenight.engine import InDialog, Offer, Play
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.pack.enemy_cards import Ability
from gamenight.games.massive_darkness.state import Enemy, Hero, State

_BY_QUEST: dict[QuestId, "QuestRules"] = {}


class Goal(NamedTuple):
    """An objective that the rules follow themselves."""

    text: str
    done: bool


class QuestRules:
    """As it stands, this is a quest with no rules of its own. A subclass registers itself for its `quest`."""

    quest: ClassVar[QuestId]
    name: ClassVar[str | None] = None
    boss_name: ClassVar[str | None] = None
    """If not that of its entry in the pack."""
    track_wraps: ClassVar[bool] = False
    boss_ability: ClassVar[Ability | None] = None
    """If the rules print it."""
    special_attack: ClassVar[str | None] = None
    """The name of an attack that the boss makes with its usual dice, and that does more than wound."""

    def __init_subclass__(cls) -> None:
        _BY_QUEST[cls.quest] = cls()

    def set_up(self, state: State) -> None:
        return

    def pull_list(self, state: State) -> list[str]:
        """What to take out of the boxes, as lines of the setup's checklist."""
        return []

    def objectives(self, state: State) -> list[Goal] | None:
        """In order. None leaves them to the players."""
        return None

    def offers(self, state: State, seat: int) -> Iterator[Offer | InDialog]:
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

    def party_changed(self, state: State, play: Play) -> None:
        """After the quest's setup, a hero has joined, sat out or come back."""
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

    def can_absorb(self, state: State) -> int:
        return 0

    def special_attack_wounds(self, state: State, play: Play, hero: Hero) -> None:
        """The hero has taken at least 1 Wound from it."""
        return


_PLAIN = QuestRules()


def rules_of(state: State) -> QuestRules:
    return _BY_QUEST.get(state.quest.id, _PLAIN)
