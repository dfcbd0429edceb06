"""Entering a group's own cards, and then their abilities."""

from collections.abc import Iterator
from functools import cache

from gamenight.engine import (
    PHOTO_FIELD,
    Command,
    EntryKey,
    Field,
    Kind,
    Names,
    Offer,
    Play,
    Prompt,
    Subject,
    _,
    add_entry,
    amend,
    fields_of,
)
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack
from gamenight.games.darkest_dungeon.pack.entries import Equipment, Item
from gamenight.games.darkest_dungeon.pack.keys import ability_key, slots_of
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import DungeonStep, Phase, State

NEW = {
    "characters": _("New character"),
    "items": _("New item"),
    "equipment": _("New equipment"),
    "monsters": _("New monster"),
    "bosses": _("New boss"),
    "treasures": _("New treasure"),
    "traps": _("New trap"),
    "afflictions": _("New Affliction"),
    "virtues": _("New Virtue"),
}

NOUNS = {
    "characters": "character",
    "items": "item",
    "equipment": "equipment",
    "monsters": "monster",
    "bosses": "boss",
    "treasures": "treasure",
    "traps": "trap",
    "afflictions": "Affliction",
    "virtues": "Virtue",
}
"""In English only, for programs. Each message names its kind itself."""


@cache
def blank_form(kind: str) -> tuple[Field, ...]:
    """A monster's HP and Speed start blank, so that no default is filed as the card's."""
    fields = fields_of(DungeonPack.entry_type(kind))
    blank = [field._replace(default=None) if field.name in ("hp", "speed") else field for field in fields]
    return (PHOTO_FIELD, *blank)


def add(state: State, play: Play, kind: str, values: dict[str, object]) -> EntryKey:
    key = EntryKey(kind, add_entry(state, kind, values))
    play.log(_("{player} adds {card} to My box", player=play.names[play.seat], card=state.pack.label(key)))
    play.then(AskAbilities(owner=key))
    return key


class AddCard(Command[State], extra="allow"):
    verb = "add_card"
    kind = Kind.TRACK
    pile: str

    def apply(self, state: State, play: Play) -> None:
        key = add(state, play, self.pile, self.model_extra or {})
        card = state.pack.entry(key)
        if isinstance(card, Item | Equipment) and card.level <= state.level:
            state.shop.append(key)


def missing_abilities(state: State, owner: str) -> list[int]:
    return [slot for slot in slots_of(owner) if not state.pack.has_ability(owner, slot)]


def _ability_offer(state: State, owner: str, slot: int, *, asked: bool) -> Offer:
    label = _("Ability {number} of {owner}", number=slot, owner=state.pack.label(owner))
    given = {"owner": owner, "slot": slot, "asked": asked}
    return Offer(EnterAbility, label, blank_form("abilities"), Subject(owner, slot), given)


class AskAbilities(DungeonStep):
    owner: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not (missing := missing_abilities(state, self.owner)):
            return None
        offers = [
            _ability_offer(state, self.owner, missing[0], asked=True),
            Offer(UseStandIn, _("Use a stand-in for now")),
        ]
        task = _("enter ability {number} of {owner}", number=missing[0], owner=state.pack.label(self.owner))
        return Prompt(state.everyone, task, offers, face_up=True, topic=Topic.ENTER_ABILITY)


class EnterAbility(Command[State], extra="allow"):
    verb = "enter_ability"
    kind = Kind.TRACK
    owner: str
    slot: int
    asked: bool
    """It answers a prompt, so the next ability is asked for too."""

    def apply(self, state: State, play: Play) -> None:
        card = amend(state, ability_key(self.owner, self.slot), self.model_extra or {})
        owner = state.pack.label(self.owner)
        play.log(
            _("Ability {number} of {owner} is {ability}", number=self.slot, owner=owner, ability=card.name)
        )
        if self.asked:
            play.then(AskAbilities(owner=self.owner))


class UseStandIn(Command[State]):
    verb = "use_stand_in"

    def apply(self, state: State, play: Play) -> None:
        play.log(_("A plain blow stands in for each ability that has not been entered"))


_ADDING = tuple(Offer(AddCard, label, blank_form(kind), kind, {"pile": kind}) for kind, label in NEW.items())


def offers(state: State) -> Iterator[Offer]:
    if state.phase is Phase.CAMP:
        yield from _ADDING
    for owner in dict.fromkeys(unit.card for unit in state.units):
        for slot in missing_abilities(state, owner):
            yield _ability_offer(state, owner, slot, asked=False)
