"""The players photograph a card, or read off what it says. My box keeps it."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import (
    PHOTO_FIELD,
    Command,
    EntryKey,
    Kind,
    Offer,
    Play,
    Values,
    _,
    add_entry,
    amend,
    fields_of,
    form_of,
    slug,
)
from gamenight.games.draco_magi.pack.entries import (
    NUMBERS,
    SITE_NAMES,
    BattlefieldEntry,
    DracoPack,
    Dragon,
    PrintedGem,
)
from gamenight.games.draco_magi.rules.base_game.battlefield_cards import follow_card
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield
from gamenight.games.draco_magi.rules.components.dragons import NAMES
from gamenight.games.draco_magi.state import State


class EnterDragon(Command[State], extra="allow"):
    verb = "enter_dragon"
    kind = Kind.TRACK
    dragon: str

    def apply(self, state: State, play: Play) -> None:
        name, player, values = NAMES[self.dragon], play.names[play.seat], dict(self.model_extra or {})
        old = state.pack.dragons.get(self.dragon)
        adds_text = old is not None and values["text"] not in ("", old.text)
        if (values.get("photo") or adds_text) and not any(values[number] for number in NUMBERS):
            # A photo or a text alone takes nothing away from what the rival has entered meanwhile.
            values = {field: value for field, value in values.items() if value}
        amend(state, EntryKey("dragons", self.dragon), {**values, "name": name})
        card = state.pack.dragons[self.dragon]
        if not card.has_numbers:
            play.log(_("{player} enters {dragon}, without its numbers", player=player, dragon=name))
            return
        play.log(
            _(
                "{player} enters {dragon}: breath {breath}, shield {shield}, melee {melee}",
                player=player,
                dragon=name,
                breath=card.breath,
                shield=card.shield,
                melee=card.melee,
            )
        )


class _DragonOffer(Offer):
    def describe(self, values: Values) -> str:
        """Three zeros are no numbers, so Undo does not name them."""
        return super().describe(values) if any(values[number] for number in NUMBERS) else self.label


_BLANK = [field._replace(default=None) for field in fields_of(Dragon) if field.name != "name"]
ANY_DRAGON = Offer(EnterDragon, _("Save the card"), [*_BLANK, PHOTO_FIELD])
"""What every dragon's offer looks like, for the one form that serves them all."""


@lru_cache(maxsize=64)
def offers(pack: DracoPack) -> list[Offer]:
    """For every dragon alike, so that it tells nothing of a hand. Unread numbers start blank."""

    def offer(id: str) -> Offer:
        fields = ANY_DRAGON.fields
        if card := pack.dragons.get(id):
            own = [field for field in form_of(card) if field.name != "name"]
            known = [field._replace(default=None) if field.name in card.unread else field for field in own]
            fields = [*known, PHOTO_FIELD]
        return _DragonOffer(
            EnterDragon, _("The card of {dragon}", dragon=NAMES[id]), fields, id, {"dragon": id}
        )

    return [offer(id) for id in sorted(NAMES)]


class EnterBattlefield(Command[State], extra="allow"):
    verb = "enter_battlefield"
    kind = Kind.TRACK
    field: int | None = None
    """Where the card lies, if it has been laid."""
    name: str

    def apply(self, state: State, play: Play) -> None:
        battlefield = state.in_play.battlefield(self.field) if self.field else None
        values = {**(self.model_extra or {}), "name": self.name}
        if id := (battlefield and battlefield.entry_id) or self._vacant_site(state.pack):
            amend(state, EntryKey("battlefields", id), values)
        else:
            id = add_entry(state, "battlefields", values)
        if battlefield:
            battlefield.card = id
            follow_card(battlefield, state.pack)
        name = state.pack.battlefields[id].name
        play.log(_("{player} enters the battlefield {name}", player=play.names[play.seat], name=name))

    def _vacant_site(self, pack: DracoPack) -> str:
        id = slug(self.name).removeprefix("the-")
        return id if id in SITE_NAMES and id not in pack.battlefields else ""


def battlefield_offers(state: State) -> Iterator[Offer]:
    yield Offer(EnterBattlefield, _("A new battlefield"), [PHOTO_FIELD, *fields_of(BattlefieldEntry)], "new")
    for battlefield in state.in_play.fields:
        if battlefield.laid:
            yield _card_at(battlefield, state.pack)


def _card_at(battlefield: Battlefield, pack: DracoPack) -> Offer:
    if entry := pack.battlefields.get(battlefield.entry_id):
        fields = list(form_of(entry))
    else:
        name, gem = SITE_NAMES.get(battlefield.entry_id, ""), battlefield.gem or PrintedGem.NONE
        known = {"name": str(name), "gem": gem.value, "text": ""}
        fields = [field._replace(default=known[field.name]) for field in fields_of(BattlefieldEntry)]
    label = _("The card at {battlefield}", battlefield=battlefield.name)
    return Offer(
        EnterBattlefield, label, [PHOTO_FIELD, *fields], str(battlefield.id), {"field": battlefield.number}
    )
