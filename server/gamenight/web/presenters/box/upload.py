"""What an uploaded sheet would change, or why it is refused."""

from dataclasses import dataclass
from typing import Self

from gamenight.boxes.edits import Changed, Edit
from gamenight.boxes.faults import Faulty
from gamenight.engine.refusals import Refusal
from gamenight.web.presenters.box.shortened import LACKS_SHOWN, Shortened

_FAULTS_SHOWN = 2_000
_NAMES_SHOWN = 200
_CHANGES_SHOWN = 500
_COLUMNS_SHOWN = 20


@dataclass(frozen=True)
class RefusedSheet:
    faults: Shortened
    can_be_mended: bool
    """The faults are in its cells, and not in the file as a whole."""

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        if isinstance(refusal, Faulty):
            return cls(Shortened.of([fault.sentence for fault in refusal.faults], _FAULTS_SHOWN), True)
        return cls(Shortened([refusal.message], more=0), False)


@dataclass(frozen=True)
class SheetPreview:
    ignored: Shortened
    added: Shortened
    changed: list[Changed]
    changed_in_all: int
    removed: Shortened
    lacks: Shortened
    apply_address: str

    @classmethod
    def of(cls, game_id: str, kind: str, edit: Edit) -> Self:
        return cls(
            ignored=Shortened.of(edit.ignored, _COLUMNS_SHOWN),
            added=Shortened.of(edit.added, _NAMES_SHOWN),
            changed=edit.changed[:_CHANGES_SHOWN],
            changed_in_all=len(edit.changed),
            removed=Shortened.of(edit.removed, _NAMES_SHOWN),
            lacks=Shortened.of(edit.lacks, LACKS_SHOWN),
            apply_address=f"/box/{game_id}/{kind}/sheet?digest={edit.contents.digest}",
        )

    @property
    def changes_something(self) -> bool:
        return bool(self.added or self.changed or self.removed)
