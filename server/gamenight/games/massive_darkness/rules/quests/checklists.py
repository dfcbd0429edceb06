"""What the players must do with their hands, for the options that they chose."""

from collections.abc import Iterable, Iterator

from gamenight.engine import Entry, Origin, _, joined, ngettext, pgettext
from gamenight.games.massive_darkness.options import DARKBRINGER, DarknessOptions, KeptBy, QuestId
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.heroes.valdis import VALDIS
from gamenight.games.massive_darkness.rules.heroes.victor import VICTOR
from gamenight.games.massive_darkness.rules.nightmare.lair import Gone
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, Zone
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.treasure.bag import by_rarity
from gamenight.games.massive_darkness.state import State


def for_setup(state: State) -> Iterator[str]:
    options = state.options
    if options.campaign:
        yield _(
            "Lay out the tiles, doors and decks by Heavenfall's campaign rules, and this quest's own changes."
        )
    else:
        yield _("Lay out the tiles, doors and decks by the Hellscape rules.")
    yield from rules_of(state).pull_list(state)
    yield from _for_the_heroes(state)
    if state.quest.id is QuestId.E and options.campaign:
        yield _("Use the Campaign side of the Demon Dragon's Boss dashboard.")
    elif state.quest.id is QuestId.E:
        yield _("Use the One-shot side of the Demon Dragon's Boss dashboard.")
    if options.draconic or state.quest.id not in DARKBRINGER:
        yield _("Shuffle the Demon Dragon box's 6 Mob Item cards into their decks.")
    if options.draconic:
        yield from _for_the_draconic_rules(state)
    if options.bag is KeptBy.TABLE:
        tokens = by_rarity(state.bag) or pgettext("tokens", "none")
        yield _("Put these tokens in the Treasure bag: {tokens}.", tokens=tokens)
    if options.campaign:
        yield _("Change the Treasure bag here as this quest says.")
    yield _tokens_not_needed(options)


def loot_for(heroes: int) -> int:
    """The tokens on each place that a Darkbringer quest marks."""
    return (heroes + 1) // 2


def darkbringer_pull_list(state: State, tiles: str, tokens: str) -> list[str]:
    """A quest's own tiles and tokens, with what all three need."""
    return [
        _("Tiles, with their box's letter: {tiles}.", tiles=tiles),
        _("{tokens}.", tokens=tokens),
        _(
            "Up to 2 Portals and 1 Roaming Monster Portal; 1 Regular and 2 Greater Chests; 1 Forge; "
            "2 Bridges. {loot} Loot for each place marked.",
            loot=loot_for(len(state.heroes)),
        ),
        _("Shuffle this box's 6 Roaming Monsters and 2 Mobs into their decks."),
    ]


def _for_the_heroes(state: State) -> Iterator[str]:
    classes = {hero.hero_class for hero in state.heroes}
    if VICTOR in classes:
        yield _("For Victor, set up the Rogue tokens and the Thieving Tools bag, even with no Rogue.")
    if VALDIS in classes:
        yield _("For Valdis, set up the Arrow cards, even with nobody of their class.")
    if classes & {"shaman", "tinkerer"}:
        yield _("Spirit and Construct miniatures may replace tokens; the Exo-Armor replaces the Tinkerer.")


def _for_the_draconic_rules(state: State) -> Iterator[str]:
    yield _("Shuffle the Mob decks. Then, before any spawn, put each tier's Cultists on top of its deck.")
    yield _track(state)
    yield _skill_deck(state)
    if state.options.stones is KeptBy.APP and (invented := _invented(state.pack.stones.values())):
        yield ngettext(
            "The app deals the Dragon Stones, and {count} is invented. Set up my box takes yours.",
            "The app deals the Dragon Stones, and {count} are invented. Set up my box takes yours.",
            invented,
        )
    if state.options.stones is KeptBy.TABLE:
        keep = _(
            "Keep tile [D]1B, the Nightmare dashboard, the 4 Rune Stones, the 14 Dragon Stones, "
            "the 6 Hero Markers and Grundarkjell at hand."
        )
    else:
        keep = _(
            "Keep tile [D]1B, the Nightmare dashboard, the 4 Rune Stones, the 6 Hero Markers and "
            "Grundarkjell at hand."
        )
    yield joined([keep, _("The 5 Magma Zones of [D]1B are Light Zones, and a quest may add effects.")], " ")


def _invented(entries: Iterable[Entry]) -> int:
    return sum(entry.origin is Origin.STAND_IN for entry in entries)


def _track(state: State) -> str:
    if _invented(state.pack.icons.values()):
        return _(
            "The Draconic track replaces the Darkness track. The app's dashed icons are invented: "
            "click a space on the dashboard to copy yours."
        )
    return _("The Draconic track replaces the Darkness track. The app shows it, so both stay in the box.")


def _skill_deck(state: State) -> str:
    cards = _skill_cards(state)
    if state.options.skills is KeptBy.TABLE:
        return _("Shuffle {cards}, and lay 3 face up in a row.", cards=cards)
    if invented := _invented(state.pack.skills[id] for id in skills.cards_up_to(state, state.skills.level)):
        return ngettext(
            "The app deals {cards}, but {count} is invented. To play yours, use Set up my box and update "
            "this table, or choose “On the table” in the lobby.",
            "The app deals {cards}, but {count} are invented. To play yours, use Set up my box and update "
            "this table, or choose “On the table” in the lobby.",
            invented,
            cards=cards,
        )
    return _("The app has shuffled {cards} and laid out 3. Leave yours in the box.", cards=cards)


def _skill_cards(state: State) -> str:
    regular = len(skills.cards_up_to(state, 0))
    cards = [state.pack.skills[card] for card in skills.cards_up_to(state, state.skills.level)]
    names = [card.name for card in sorted(cards, key=lambda card: card.level) if card.level]
    if not names:
        return _("the {regular} Draconic skills without a corner icon", regular=regular)
    added = joined(
        _("{copies} {skill}", copies=names.count(name), skill=name) for name in dict.fromkeys(names)
    )
    return _(
        "the {regular} Draconic skills without a corner icon, plus {added}", regular=regular, added=added
    )


def _tokens_not_needed(options: DarknessOptions) -> str:
    bag_in_app = options.bag is KeptBy.APP
    if options.draconic and bag_in_app:
        return _(
            "Health, Mana, XP, Wound, Lifebringer, Draconic Mark and Treasure tokens can stay in the box."
        )
    if options.draconic:
        return _("Health, Mana, XP, Wound, Lifebringer, Draconic Mark tokens can stay in the box.")
    if bag_in_app:
        return _("Health, Mana, XP, Wound, Lifebringer and Treasure tokens can stay in the box.")
    return _("Health, Mana, XP, Wound, Lifebringer tokens can stay in the box.")


def for_the_lair(state: State) -> Iterator[str]:
    lair = state.lair
    yield _("Put a Hero Marker in each hero's Zone, then lift the miniatures. KO'd heroes stay.")
    stones = ngettext(
        "{count} stone in the centre, 2 in each other Magma Zone, {left_over} away unseen",
        "{count} stones in the centre, 2 in each other Magma Zone, {left_over} away unseen",
        len(lair.stones_in(Zone.CENTRE)),
        left_over=sum(stone.place is Gone.LEFT_OVER for stone in lair.stones),
    )
    if state.options.stones is KeptBy.TABLE:
        runes = joined(
            _("{rune} {direction}", rune=state.pack.runes[corner].name, direction=corner.direction)
            for corner in CORNERS
        )
        yield _("On tile [D]1B, put a Rune Stone in each corner. The app calls them {runes}.", runes=runes)
        yield _("Shuffle the 14 Dragon Stones face down: {stones}.", stones=stones)
    else:
        yield _("The app has dealt {stones}.", stones=stones)
