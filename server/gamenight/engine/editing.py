"""What a game provides so that its quests can be written on the laptop, away from any table.

The platform checks the host's key, and saves, lists and deletes the quests. To it a quest is JSON text and an
edit is a query string: what either means is the game's affair. So is the page, `editor.html`, which is given
`game`, `examples` and `choices`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from gamenight.engine.messages import _


class Draft(NamedTuple):
    text: str
    """As the game's `load_preparation` offer takes it."""
    warnings: tuple[str, ...]
    picture: object
    """For the macro `picture` of the game's `editor_parts.html`."""
    shift: tuple[int, int] = (0, 0)
    """How far the edit moved the whole picture, so that the page can keep its place."""


class Editor(ABC):
    unknown_quest: str = _("No quest from the editor has that name.")
    made_at_a_table: str = _("It holds what a player prepared at a table.")
    """Says why a name is taken though the editor does not list it."""

    @abstractmethod
    def examples(self) -> dict[str, str]:
        """Texts to start from."""

    @abstractmethod
    def opens(self, text: str) -> bool:
        """Whether this saved quest is one for the editor. The others stay their author's secret."""

    def read_ahead(self, text: str, pack: Any) -> None:
        """Runs in a thread before a table opens this text, so that slow work holds no other table up."""
        return

    def choices(self, pack: Any, words: str) -> object:
        """The cards to use, for the macro `choices`. Of thousands, a few whose names hold these words."""
        return ()

    @abstractmethod
    def draft(self, text: str, stroke: Mapping[str, str], pack: Any) -> Draft:
        """Check the text and apply `stroke`, the page's edit, if any. A fault in either is a refusal."""
