"""The battlefields as everyone sees them, and a hand as its owner does."""

from dataclasses import dataclass
from functools import lru_cache

from gamenight.games.draco_magi import battlefields, melee
from gamenight.games.draco_magi.battle import Battlefield, Piece, Site, Stage
from gamenight.games.draco_magi.dragons import NAMES, Faction, art_of
from gamenight.games.draco_magi.pack import DracoPack
from gamenight.games.draco_magi.state import Phase, State


@dataclass(frozen=True, slots=True)
class Face:
    id: str
    name: str
    art: str
    numbers: tuple[int, int, int] | None
    """Breath, shield and melee, once the players have entered them."""
    text: str
    photo: str = ""


@dataclass(frozen=True, slots=True)
class PieceView:
    id: int
    face: Face
    owner: str
    active: bool | None


@dataclass(frozen=True, slots=True)
class Stack:
    side: str
    pieces: tuple[PieceView, ...]
    """Bottom first."""
    melee: int
    melee_known: bool
    """False while a dragon's card is missing from the total."""


@dataclass(frozen=True, slots=True)
class FieldView:
    number: int
    laid: bool
    site: str | None
    gem: str | None
    frozen: bool
    fighting: bool
    leader: str | None
    stacks: tuple[Stack, ...]
    id: int = 0


@dataclass(frozen=True, slots=True)
class ArmyView:
    faction: str
    deck: int
    hand: int
    discards: tuple[str, ...]
    face_down: int
    gems: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class BattleView:
    round: int
    stage: str
    dealt: bool
    turn: str | None
    fields: tuple[FieldView, ...]
    armies: tuple[ArmyView, ...]
    hand: tuple[Face, ...]
    reminders: tuple[str, ...]
    faces: dict[str, Face]


@lru_cache(maxsize=64)
def _faces(pack: DracoPack) -> dict[str, Face]:
    def face(id: str) -> Face:
        card = pack.dragons.get(id)
        numbers = (card.breath, card.shield, card.melee) if card else None
        return Face(id, NAMES[id], art_of(id), numbers, card.text if card else "", card.photo if card else "")

    return {id: face(id) for id in sorted(NAMES)}


def _field(state: State, field: Battlefield, fighting: bool) -> FieldView:
    faces = _faces(state.pack)

    def piece(each: Piece) -> PieceView:
        return PieceView(each.id, faces[each.dragon], each.owner.value, battlefields.is_active(each, field))

    def stack(side: Faction) -> Stack:
        cards = [state.pack.dragons.get(each.dragon) for each in field.own(side)]
        total = sum(card.melee for card in cards if card)
        return Stack(side.value, tuple(map(piece, field.stacks[side])), total, all(cards))

    return FieldView(
        id=field.id,
        number=field.number,
        laid=field.laid,
        site=None if field.site is Site.OTHER else field.site.value,
        gem=field.gem and field.gem.value,
        frozen=field.frozen,
        fighting=fighting,
        leader=melee.leader(field),
        stacks=tuple(map(stack, Faction)),
    )


def battle_view(state: State, you: Faction | None) -> BattleView:
    battle, faces = state.in_play, _faces(state.pack)
    fighting = battle.stage is Stage.MELEE and state.phase is Phase.MATCH
    hand = battle.armies[you].hand if you and state.options.deals else []
    return BattleView(
        round=battle.round,
        stage=battle.stage.value,
        dealt=state.options.deals,
        turn=battle.turn and battle.turn.value,
        fields=tuple(_field(state, f, fighting and f.number == battle.melee_at) for f in battle.fields),
        armies=tuple(
            ArmyView(
                f.value, len(a.deck), len(a.hand), tuple(a.discards), len(a.unseen), tuple(sorted(a.gems))
            )
            for f, a in battle.armies.items()
        ),
        hand=tuple(faces[dragon] for dragon in hand),
        reminders=(*battle.reminders, *(melee.rulings(battle.field(battle.melee_at)) if fighting else ())),
        faces=faces,
    )
