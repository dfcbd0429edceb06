"""Set up my box: the dragons of the draft come first, since nobody can choose among blank cards."""

from collections.abc import Iterable

from gamenight.engine import BoxCard, BoxStep, EntryKey, _
from gamenight.games.draco_magi.pack.entries import DracoPack
from gamenight.games.draco_magi.rules.components.dragons import NAMES, SPECIALS

_NUMBERS = ("breath", "shield", "melee")


def box_steps(pack: DracoPack) -> list[BoxStep]:
    specials = _dragons(pack, [dragon.value for dragon in SPECIALS])
    base = _dragons(pack, [id for id in NAMES if id not in SPECIALS])
    photographed = [card for card in (*specials, *base) if card.is_done]
    return [
        BoxStep(
            "specials",
            _("Special dragons"),
            _("Take one faction's 24 Special dragons. The draft shows them."),
            specials,
            taps=_NUMBERS,
            typed=("text",),
        ),
        BoxStep(
            "base",
            _("Base dragons"),
            _("One of each will do. They are in every hand."),
            base,
            taps=_NUMBERS,
            typed=("text",),
        ),
        BoxStep(
            "numbers",
            _("The dragons' numbers"),
            _("Read them off the photo. The draft sorts by them, and the app counts battle cards."),
            [card._replace(is_done=card.blank is None) for card in photographed],
            taps=_NUMBERS,
            takes_photo=False,
        ),
    ]


def _dragons(pack: DracoPack, ids: Iterable[str]) -> list[BoxCard]:
    cards = []
    for id in ids:
        dragon = pack.dragons.get(id)
        blank = {"name": str(NAMES[id])} | dict.fromkeys(_NUMBERS, "")
        is_read = dragon is not None and dragon.has_numbers
        cards.append(
            BoxCard(EntryKey("dragons", id), NAMES[id], dragon is not None, None if is_read else blank)
        )
    return cards
