"""What each card shows. The faces are built once for a pack."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import CardFace, Choice, EntryKey, _
from gamenight.games.draco_magi.pack.entries import DracoPack, PrintedGem
from gamenight.games.draco_magi.rules.components.dragons import NAMES, art_of


class Numbers(NamedTuple):
    breath: int
    shield: int
    melee: int


@dataclass(frozen=True, slots=True)
class Face:
    """What a dragon's card shows."""

    id: str
    name: str
    art: str
    numbers: Numbers | None
    """As the API has them: None until the card is entered, and three zeros if it was entered without."""
    text: str
    photo: str = ""

    @property
    def known_numbers(self) -> Numbers | None:
        """What may be shown and counted."""
        return self.numbers if self.numbers and any(self.numbers) else None

    @property
    def is_entered(self) -> bool:
        return bool(self.known_numbers or self.text or self.photo)

    @property
    def card(self) -> CardFace:
        return _as_a_card(self)


@lru_cache(maxsize=512)
def _as_a_card(face: Face) -> CardFace:
    words: tuple[str, ...] = ()
    if numbers := face.known_numbers:
        words = (
            _("Breath {number}", number=numbers.breath),
            _("Shield {number}", number=numbers.shield),
            _("Melee {total}", total=numbers.melee),
        )
    return CardFace(face.name, face.photo, face.text, words, face.art)


BLANK_FACES = {id: Face(id, NAMES[id], art_of(id), numbers=None, text="") for id in sorted(NAMES)}


def face_among(entered: Mapping[str, Face], id: str) -> Face:
    """The blank one, for a dragon that has not been entered."""
    return entered.get(id) or BLANK_FACES[id]


@lru_cache(maxsize=64)
def entered_faces(pack: DracoPack) -> dict[str, Face]:
    faces = {}
    for id in BLANK_FACES:
        if card := pack.dragons.get(id):
            numbers = Numbers(card.breath, card.shield, card.melee)
            faces[id] = Face(id, NAMES[id], art_of(id), numbers, card.text, card.photo)
    return faces


@lru_cache(maxsize=64)
def dragon_faces(pack: DracoPack) -> dict[str, Face]:
    """Of all 32, entered or not."""
    return BLANK_FACES | entered_faces(pack)


def as_cards(pack: DracoPack, dragons: Iterable[str]) -> list[Choice]:
    """Choices that a plain form shows with their photos."""
    return [Choice(id, NAMES[id], data=dragon_faces(pack)[id].card) for id in dragons]


@dataclass(frozen=True, slots=True)
class BattlefieldFace:
    id: str
    name: str
    gem: PrintedGem
    text: str
    photo: str

    @property
    def asks_for_gem(self) -> bool:
        return self.gem is PrintedGem.ASK

    @property
    def card(self) -> CardFace:
        colour = self.gem.colour
        gem = _("Gem: {colour}", colour=colour.colour) if colour else self.gem.label
        return CardFace(self.name, self.photo, self.text, () if self.asks_for_gem else (gem,), "battlefield")


@lru_cache(maxsize=64)
def battlefield_faces(pack: DracoPack) -> dict[str, BattlefieldFace]:
    """Those that have been entered, by name. The ones without a name come last."""
    named = sorted(pack.battlefields.values(), key=lambda card: (not card.is_named, card.name, card.gem))
    return {
        card.id: BattlefieldFace(
            card.id, pack.label(EntryKey("battlefields", card.id)), card.gem, card.text, card.photo
        )
        for card in named
    }


@lru_cache(maxsize=64)
def checksum(pack: DracoPack) -> int:
    return zlib.crc32(pack.model_dump_json().encode())
