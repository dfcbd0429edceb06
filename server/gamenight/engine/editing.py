"""What a game provides so that its preparations can be made on the laptop, away from any table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple


class Draft(NamedTuple):
    text: str
    """As the game's `load_preparation` offer takes it."""
    warnings: tuple[str, ...]
    picture: object
    """For the macro `picture` of the game's `editor_parts.html`."""
    shift: tuple[int, int] = (0, 0)
    """How far the stroke moved the whole drawing."""


class Editor(ABC):
    @abstractmethod
    def examples(self) -> dict[str, str]:
        """Texts to start from."""

    @abstractmethod
    def opens(self, text: str) -> bool:
        """Whether this saved preparation is one for the editor. The others stay their author's secret."""

    def read_ahead(self, text: str, pack: Any) -> None:
        """Runs in a thread before a table opens this text, so that slow work holds no other table up."""
        return

    def choices(self, pack: Any, words: str) -> object:
        """The cards to place, for the macro `choices`. Of thousands, a few whose names hold these words."""
        return ()

    @abstractmethod
    def draft(self, text: str, stroke: Mapping[str, str], pack: Any) -> Draft:
        """Check the text and apply the stroke, if any. A fault in either is a refusal."""
