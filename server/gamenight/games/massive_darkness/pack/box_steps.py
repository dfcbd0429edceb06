"""Set up my box: what the rules do not print, in the order in which an evening misses it."""

from collections.abc import Iterable, Iterator

from gamenight.engine import BoxCard, BoxStep, EntryKey, Origin, _, to_photograph, to_read_off
from gamenight.games.massive_darkness.options import CAMPAIGN, DARKBRINGER
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Rune, Skill

_NO_TEXT = {"ability": "", "drawback": "", "amount": "1", "other": ""}
_DRAGONS = ("dragon-one-shot", "dragon-campaign")
_NUMBERS = ("hero-health", "hero-mana", "revival-health", "bag-common")
_RUNES = {
    Rune.NORTH_WEST: _("The north-west Rune Stone"),
    Rune.NORTH_EAST: _("The north-east Rune Stone"),
    Rune.SOUTH_EAST: _("The south-east Rune Stone"),
    Rune.SOUTH_WEST: _("The south-west Rune Stone"),
}


def box_steps(pack: DarknessPack) -> list[BoxStep]:
    return [*_demon_dragon(pack), *_base_game(pack), *_darkbringer(pack)]


def _demon_dragon(pack: DarknessPack) -> Iterator[BoxStep]:
    yield BoxStep(
        "skills",
        _("Draconic skills"),
        _("Take any skill without the campaign icon. Tap its drawback, and the app applies it."),
        [_regular_skill(skill) for skill in pack.skills.values() if not skill.level],
        taps=("drawback", "amount"),
        typed=("name", "ability", "other"),
        takes_any_card=True,
    )
    yield BoxStep(
        "icons",
        _("The Draconic track"),
        _("Tap the icons below each space. Spaces 10 to 13 are the loop on the back of the track."),
        # The Marks start unchosen, so that a hasty Save cannot file a space as empty.
        to_read_off(pack, "icons", {"skill": "no", "marks": "", "manipulation": "no"}),
        taps=("skill", "marks", "manipulation"),
        takes_photo=False,
    )
    yield BoxStep(
        "dragon-die",
        _("The Dragon die"),
        _("Take the die that you roll for claws. The app's rolls and odds use its faces."),
        to_read_off(pack, "dice", {"faces": ""}, ["dragon"]),
        typed=("faces",),
        takes_photo=False,
    )
    yield BoxStep(
        "cultists",
        _("Cultists"),
        _("Take the Cultists' Mob cards, and tap each one's Health. A one-shot needs the first three."),
        to_read_off(pack, "cultists", {"health": ""}),
        taps=("health",),
    )
    yield BoxStep(
        "campaign-skills",
        _("Campaign skills"),
        _("Take one of each pair with the campaign icon. The app enters both copies."),
        _campaign_skills(pack),
        taps=("drawback", "amount"),
        typed=("ability", "other"),
    )
    yield BoxStep(
        "runes",
        _("Rune Stones"),
        _("Put one in each corner of tile [D]1B, and leave them there for the Dragon Stones."),
        [_rune(pack, corner) for corner in _RUNES],
        typed=("name",),
    )
    yield BoxStep(
        "stones",
        _("Dragon Stones"),
        _("Flip any stone. Tap the corner whose Rune Stone matches it, and its loot. Then put it aside."),
        to_read_off(pack, "stones", {"rune": "", "loot": ""}),
        taps=("rune", "loot"),
        takes_photo=False,
    )
    yield _bosses(pack, "dragon", _("The Demon Dragon"), _DRAGONS)
    yield BoxStep(
        "quests",
        _("Quests A to E"),
        _("A few words for each objective will do. The TV shows them, and the last one wins the quest."),
        to_read_off(pack, "quests", {"objectives": ""}, CAMPAIGN),
        typed=("name", "objectives"),
        takes_photo=False,
    )


def _base_game(pack: DarknessPack) -> Iterator[BoxStep]:
    yield BoxStep(
        "levels",
        _("Hero levels"),
        _("Read them off a hero's dashboard. A one-shot ends at level 5."),
        to_read_off(pack, "levels", {"cost": "", "health": "", "mana": ""}),
        taps=("cost", "health", "mana"),
        takes_photo=False,
    )
    yield BoxStep(
        "numbers",
        _("Other numbers"),
        _("Take any hero's card and the Hellscape rulebook. Each hero can still have their own."),
        to_read_off(pack, "numbers", {"value": ""}, _NUMBERS),
        taps=("value",),
        takes_photo=False,
    )
    shown = _("The app has their numbers. A photo shows the card when it spawns, and beside its Health.")
    yield BoxStep("mobs", _("Photos of Mobs"), shown, to_photograph(pack, "mobs"))
    yield BoxStep("monsters", _("Photos of Roaming Monsters"), shown, to_photograph(pack, "monsters"))


def _darkbringer(pack: DarknessPack) -> Iterator[BoxStep]:
    yield _bosses(pack, "bosses", _("Darkbringer's bosses"), DARKBRINGER)
    yield BoxStep(
        "river",
        _("The Soul River"),
        _("Count the Zones on the diagram of Charon's boss fight."),
        to_read_off(pack, "rivers", {"zones": "", "souls": ""}),
        typed=("zones", "souls"),
        takes_photo=False,
    )
    yield BoxStep(
        "judgement-die",
        _("Hades' die"),
        _("Take the die that Hades' quest has you roll for each Judgement token. A claw is a Wound."),
        to_read_off(pack, "boss_dice", {"faces": ""}),
        typed=("faces",),
        takes_photo=False,
    )
    yield BoxStep(
        "darkbringer",
        _("Photos of Darkbringer's cards"),
        _("An enemy goes by its name and its Health. A photo shows the dice, which the rules omit."),
        [*to_photograph(pack, "enemies"), *to_photograph(pack, "constructs")],
    )
    yield BoxStep(
        "dashboards",
        _("Photos of Boss dashboards"),
        _("The app does not know the bosses' abilities. A photo puts them on every phone."),
        to_photograph(pack, "bosses", [*_DRAGONS, *DARKBRINGER]),
    )


def _bosses(pack: DarknessPack, id: str, title: str, bosses: Iterable[str]) -> BoxStep:
    return BoxStep(
        id,
        title,
        _("Read the Health and the track off the Boss dashboard. Otherwise the fight asks for them."),
        to_read_off(pack, "bosses", {"health": "", "track": ""}, bosses),
        typed=("health", "track"),
        takes_photo=False,
    )


def _regular_skill(skill: Skill) -> BoxCard:
    key = EntryKey("skills", skill.id)
    if skill.origin is not Origin.STAND_IN:
        return BoxCard(key, skill.name, is_done=True)
    return BoxCard(key, skill.plain_name, False, {"name": str(skill.plain_name)} | _NO_TEXT)


def _campaign_skills(pack: DarknessPack) -> list[BoxCard]:
    """One for each printed name. A copy that was entered by itself, as at a table, is left as it is."""
    by_name: dict[str, list[Skill]] = {}
    for skill in pack.skills.values():
        if skill.level:
            by_name.setdefault(skill.name, []).append(skill)
    cards = []
    for name, copies in by_name.items():
        invented = [skill for skill in copies if skill.origin is Origin.STAND_IN]
        first, *others = (EntryKey("skills", skill.id) for skill in invented or copies)
        cards.append(BoxCard(first, name, not invented, _NO_TEXT if invented else None, tuple(others)))
    return cards


def _rune(pack: DarknessPack, corner: Rune) -> BoxCard:
    is_invented = pack.runes[corner].origin is Origin.STAND_IN
    blank = {"name": str(pack.runes[corner].plain_name)} if is_invented else None
    return BoxCard(EntryKey("runes", corner), _RUNES[corner], not is_invented, blank)
