"""The battlefields as everyone sees them, and a hand as its owner does."""

from dataclasses import dataclass, field

from gamenight.games.draco_magi.pack.faces import BattlefieldFace, Face, battlefield_faces, dragon_faces
from gamenight.games.draco_magi.rules.base_game import dragon_melee, stacks
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Gem, Site
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.state import Army, Phase, Stage, State


@dataclass(frozen=True, slots=True)
class PieceView:
    id: int
    face: Face
    owner: Faction
    active: bool | None


@dataclass(frozen=True, slots=True)
class Stack:
    side: Faction
    pieces: tuple[PieceView, ...]
    """Bottom first."""
    melee: int
    melee_known: bool
    """False while a dragon's number is missing from the total."""


@dataclass(frozen=True, slots=True)
class FieldView:
    number: int
    laid: bool
    site: Site | None
    gem: Gem | None
    frozen: bool
    fighting: bool
    leader: Faction | None
    stacks: tuple[Stack, ...]
    id: int = 0
    face: BattlefieldFace | None = None
    """None unless its card has been entered."""

    def stack(self, side: Faction) -> Stack:
        return next(stack for stack in self.stacks if stack.side is side)


@dataclass(frozen=True, slots=True)
class ArmyView:
    faction: Faction
    deck: int
    hand: int
    discards: tuple[str, ...]
    face_down: int
    gems: tuple[Gem, ...]


@dataclass(frozen=True, slots=True)
class BattleView:
    round: int
    stage: Stage
    dealt: bool
    turn: Faction | None
    fields: tuple[FieldView, ...]
    armies: tuple[ArmyView, ...]
    hand: tuple[Face, ...]
    reminders: tuple[str, ...]
    faces: dict[str, Face]
    battlefields: dict[str, BattlefieldFace] = field(default_factory=dict)
    """The cards that have been entered."""

    def army(self, faction: Faction) -> ArmyView:
        return next(army for army in self.armies if army.faction is faction)


def battle_view(state: State, you: Faction | None) -> BattleView:
    battle, faces = state.in_play, dragon_faces(state.pack)
    is_melee = battle.stage is Stage.MELEE and state.phase is Phase.MATCH
    fought_at = battle.battlefield(battle.melee_at) if is_melee else None
    hand = battle.armies[you].hand if you and state.options.deals else []
    reminders = [reminder.text for reminder in battle.reminders]
    if fought_at:
        reminders += dragon_melee.rulings(fought_at)
    return BattleView(
        round=battle.round,
        stage=battle.stage,
        dealt=state.options.deals,
        turn=battle.turn,
        fields=tuple(_battlefield(state, each, fighting=each is fought_at) for each in battle.fields),
        armies=tuple(_army(faction, army) for faction, army in battle.armies.items()),
        hand=tuple(faces[dragon] for dragon in hand),
        reminders=tuple(reminders),
        faces=faces,
        battlefields=battlefield_faces(state.pack),
    )


def _battlefield(state: State, battlefield: Battlefield, *, fighting: bool) -> FieldView:
    return FieldView(
        id=battlefield.id,
        number=battlefield.number,
        laid=battlefield.laid,
        site=None if battlefield.site is Site.OTHER else battlefield.site,
        gem=battlefield.gem,
        frozen=battlefield.frozen,
        fighting=fighting,
        leader=dragon_melee.leader(battlefield),
        stacks=tuple(_stack(state, battlefield, side) for side in Faction),
        face=battlefield_faces(state.pack).get(battlefield.entry_id),
    )


def _stack(state: State, battlefield: Battlefield, side: Faction) -> Stack:
    faces = dragon_faces(state.pack)
    pieces = tuple(
        PieceView(piece.id, faces[piece.dragon], piece.owner, stacks.is_active(piece, battlefield))
        for piece in battlefield.stacks[side]
    )
    cards = [faces[piece.dragon].known_numbers for piece in battlefield.own(side)]
    return Stack(side, pieces, melee=sum(card.melee for card in cards if card), melee_known=all(cards))


def _army(faction: Faction, army: Army) -> ArmyView:
    return ArmyView(
        faction,
        deck=len(army.deck),
        hand=len(army.hand),
        discards=tuple(army.discards),
        face_down=len(army.unseen),
        gems=tuple(sorted(army.gems)),
    )
