"""The players type in a dragon's numbers and text, which My box keeps."""

from functools import lru_cache

from gamenight.engine import Command, EntryKey, Kind, Offer, Play, _, amend, fields_of, form_of
from gamenight.games.draco_magi.pack.entries import DracoPack, Dragon
from gamenight.games.draco_magi.rules.components.dragons import NAMES
from gamenight.games.draco_magi.state import State


class EnterDragon(Command[State], extra="allow"):
    verb = "enter_dragon"
    kind = Kind.TRACK
    dragon: str

    def apply(self, state: State, play: Play) -> None:
        name = NAMES[self.dragon]
        amend(state, EntryKey("dragons", self.dragon), {**(self.model_extra or {}), "name": name})
        card = state.pack.dragons[self.dragon]
        play.log(
            _(
                "{player} enters {dragon}: breath {breath}, shield {shield}, melee {melee}",
                player=play.names[play.seat],
                dragon=name,
                breath=card.breath,
                shield=card.shield,
                melee=card.melee,
            )
        )


@lru_cache(maxsize=64)
def offers(pack: DracoPack) -> list[Offer]:
    """For every dragon alike, so that it tells nothing of a hand. A new card's numbers start blank."""
    blank = tuple(field._replace(default=None) for field in fields_of(Dragon))

    def offer(id: str) -> Offer:
        form = form_of(pack.dragons[id]) if id in pack.dragons else blank
        fields = [field for field in form if field.name != "name"]
        return Offer(EnterDragon, _("The card of {dragon}", dragon=NAMES[id]), fields, id, {"dragon": id})

    return [offer(id) for id in sorted(NAMES)]
