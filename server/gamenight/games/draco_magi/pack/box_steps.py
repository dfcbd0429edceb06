"""Set up my box: the dragons of the draft come first, since nobody can choose among blank cards."""

from collections.abc import Iterable

from gamenight.engine import BoxCard, BoxStep, EntryKey, _
from gamenight.games.draco_magi.pack.entries import NUMBERS, OTHER_SIDES, SITE_NAMES, DracoPack
from gamenight.games.draco_magi.rules.components.dragons import NAMES, SPECIALS


def box_steps(pack: DracoPack) -> list[BoxStep]:
    specials = _dragons(pack, [dragon.value for dragon in SPECIALS])
    base = _dragons(pack, [id for id in NAMES if id not in SPECIALS])
    entered = [card for card in (*specials, *base) if card.is_done]
    return [
        BoxStep(
            "specials",
            _("Special dragons"),
            _("Take one faction's 24 Special dragons. The draft shows them."),
            specials,
            taps=NUMBERS,
            typed=("text",),
        ),
        BoxStep(
            "base",
            _("Base dragons"),
            _("One of each will do. They are in every hand."),
            base,
            taps=NUMBERS,
            typed=("text",),
        ),
        BoxStep(
            "numbers",
            _("The dragons' numbers"),
            _("Read them off the photo. The draft sorts by them, and the app counts battle cards."),
            [card._replace(is_done=card.blank is None) for card in entered],
            taps=NUMBERS,
            takes_photo=False,
        ),
        BoxStep(
            "battlefields",
            _("Battlefields with a ruling"),
            _("Look on both sides of the expansion's cards. With its gem, one tap lays a battlefield."),
            [_battlefield(pack, id, name) for id, name in SITE_NAMES.items()],
            taps=("gem",),
            typed=("text",),
        ),
        BoxStep(
            "other-battlefields",
            _("The other battlefields"),
            _("Both sides of every card, in any order. Only a match on the app's battlefields needs them."),
            _other_battlefields(pack),
            taps=("gem",),
            typed=("name", "text"),
            takes_any_card=True,
        ),
    ]


def _dragons(pack: DracoPack, ids: Iterable[str]) -> list[BoxCard]:
    cards = []
    for id in ids:
        dragon = pack.dragons.get(id)
        blank = {"name": str(NAMES[id])} | dict.fromkeys(NUMBERS, "")
        is_read = dragon is not None and dragon.has_numbers
        cards.append(
            BoxCard(EntryKey("dragons", id), NAMES[id], dragon is not None, None if is_read else blank)
        )
    return cards


def _battlefield(pack: DracoPack, id: str, name: str) -> BoxCard:
    key = EntryKey("battlefields", id)
    if id in pack.battlefields:
        return BoxCard(key, pack.label(key), is_done=True)
    return BoxCard(key, name, is_done=False, blank={"name": str(name), "gem": ""})


def _other_battlefields(pack: DracoPack) -> list[BoxCard]:
    """One that was added by name, at a table or in a sheet, takes the place of a numbered one."""
    entered = [id for id in pack.battlefields if id not in SITE_NAMES]
    free = [id for id in OTHER_SIDES if id not in pack.battlefields]
    ids = [*entered, *free[: max(0, len(OTHER_SIDES) - len(entered))]]
    return [_battlefield(pack, id, OTHER_SIDES.get(id, "")) for id in ids]
