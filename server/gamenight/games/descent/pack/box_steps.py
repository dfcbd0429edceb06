"""Set up my box: the few invented numbers, and then photos, of what an evening shows most first."""

from gamenight.engine import BoxCard, BoxStep, EntryKey, _
from gamenight.engine.box_steps import to_photograph, to_read_off
from gamenight.games.descent.pack import item_words
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.items import DRAWN_GRADES, Grade

_NO_VALUE = {"value": ""}
_TREASURES = {
    Grade.COPPER: (_("Copper treasures"), _("The first chests hold these. The TV shows each find.")),
    Grade.SILVER: (_("Silver treasures"), _("One of each will do. The TV shows each find.")),
    Grade.GOLD: (_("Gold treasures"), _("One of each will do. The TV shows each find.")),
    Grade.RELIC: (_("Relics"), _("Only some quests have one.")),
}


def box_steps(pack: DescentPack) -> list[BoxStep]:
    # A potion, which never runs out, is a token and has no card.
    wares = [id for id, ware in pack.shop.items() if ware.copies]
    return [
        BoxStep(
            "prices",
            _("Treasure prices"),
            _("Look up what the town charges for a treasure. The app has had to guess."),
            to_read_off(pack, "numbers", _NO_VALUE, DRAWN_GRADES),
            typed=("value",),
            takes_photo=False,
        ),
        BoxStep(
            "numbers",
            _("Breath, Dodge and healing"),
            _("Count the spaces along the Breath template. For the other two, tap what your group plays."),
            to_read_off(pack, "numbers", _NO_VALUE, ("breath", "dodge-dice", "town-heal")),
            taps=("value",),
            takes_photo=False,
        ),
        BoxStep(
            "heroes",
            _("Hero sheets"),
            _("The app knows their numbers. Players see the photo as they choose, and on the map."),
            to_photograph(pack, "heroes"),
        ),
        BoxStep(
            "cards",
            _("Overlord cards"),
            _("One of each title. Only the Overlord sees a card until it is played."),
            to_photograph(pack, "cards"),
        ),
        BoxStep(
            "monsters",
            _("Monsters"),
            _("Take the card for your usual number of players. Its photo serves the master too."),
            _monsters(pack),
        ),
        BoxStep(
            "shop",
            _("Shop items"),
            _("One of each title. Every evening starts in the shop."),
            to_photograph(pack, "shop", wares),
        ),
        BoxStep(
            "skills",
            _("Skills"),
            _("Fighting, then Subterfuge, then Wizardry. Each hero's phone shows its own."),
            to_photograph(pack, "skills"),
        ),
        *(BoxStep(grade.value, *words, _treasures(pack, grade)) for grade, words in _TREASURES.items()),
    ]


def _monsters(pack: DescentPack) -> list[BoxCard]:
    """A monster and its master share a card. They are asked for apart once their photos differ."""
    sharing = {
        normal: master
        for normal, master in pack.monster_types.masters.items()
        if pack.monsters[normal].photo == pack.monsters[master].photo
    }
    served = set(sharing.values())
    return [
        card._replace(copies=(EntryKey("monsters", sharing[card.key.id]),))
        if card.key.id in sharing
        else card
        for card in to_photograph(pack, "monsters", (id for id in pack.monsters if id not in served))
    ]


def _treasures(pack: DescentPack, grade: Grade) -> list[BoxCard]:
    """Caches share a name, so each is asked for by what it pays."""
    treasures = {id: treasure for id, treasure in pack.treasures.items() if treasure.grade is grade}
    return [
        card._replace(name=item_words.cache_label(treasure)) if treasure.is_cache else card
        for card, treasure in zip(
            to_photograph(pack, "treasures", treasures), treasures.values(), strict=True
        )
    ]
