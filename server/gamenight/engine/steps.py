"""Rules that take several steps. They are saved with the game, so play resumes in the middle of one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic

from pydantic import BaseModel, Field, PlainSerializer, PlainValidator

from gamenight.engine.messages import _
from gamenight.engine.offers import Offer, S
from gamenight.engine.play import Names, Play

_STEPS: dict[str, type[Step[Any]]] = {}


@dataclass(slots=True)
class Prompt:
    seats: tuple[int, ...]
    """Who may answer. The first answer closes the prompt."""
    task: str
    """Completes "Waiting for Ann to …", and is shown to everyone."""
    offers: Sequence[Offer]
    face_up: bool = False
    """Its offers hold no secret, so the dashboard may show them for a seat without a phone."""
    ticket: str = ""
    topic: str = ""
    """A code for the task, by which screens know it. It is as public as the task."""
    is_endless: bool = False
    """It comes round until a person ends the game, so bots leave it while they have every seat."""
    skips: tuple[int, ...] = ()
    """The seats to which an endless prompt does not come round. Bots leave it if they have all the others."""

    @property
    def answerable(self) -> bool:
        """False while all its offers are blocked, as when it is another lane's turn."""
        return any(offer.blocked is None for offer in self.offers)


class Step(BaseModel, Generic[S]):
    """A step prompts, or else resolves itself. Answering its prompt takes it off the stack unresolved.

    Saved games name a step by its family and class, so a class that is renamed keeps `saved_as`.
    """

    family: ClassVar[str] = "engine"
    saved_as: ClassVar[str] = ""
    """Its name in saves and in offers' keys, if that is not the name of its class. It is not inherited."""
    lasting: ClassVar[bool] = False
    """It outlives `play.abandon()`."""
    interrupts: ClassVar[bool] = False
    """While its prompt is open, commands that `wait` are blocked."""
    ticket: str = ""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "[" not in cls.__name__ and _STEPS.setdefault(cls.tag(), cls) is not cls:
            raise TypeError(f"Two steps are called {cls.tag()}")

    @classmethod
    def tag(cls) -> str:
        return f"{cls.family}.{cls.saved_name()}"

    @classmethod
    def saved_name(cls) -> str:
        return str(vars(cls).get("saved_as") or cls.__name__)

    def prompt(self, state: S, names: Names) -> Prompt | None:
        """Asked afresh after every command, so a correction cannot strand a prompt."""
        return None

    def resolve(self, state: S, play: Play) -> None:
        """Runs once there is nothing to ask."""


def _load(saved: object) -> Step[Any]:
    if isinstance(saved, Step):
        return saved
    if not isinstance(saved, dict) or str(saved.get("step")) not in _STEPS:
        raise ValueError(_("unknown step"))
    return _STEPS[saved["step"]].model_validate(saved)


def _save(step: Step[Any]) -> dict[str, Any]:
    return {"step": step.tag(), **step.model_dump(mode="json")}


AnyStep = Annotated[Step[Any], PlainValidator(_load), PlainSerializer(_save)]


class Fork(Step[Any]):
    """Lanes that run side by side. What lies under the fork goes on when all of them are empty."""

    lanes: list[list[AnyStep]]
    answered: list[str] = Field(default_factory=list)

    @classmethod
    def of(cls, *steps: Step[Any]) -> Fork:
        return cls(lanes=[[step] for step in steps])
