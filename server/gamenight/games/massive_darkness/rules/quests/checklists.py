"""What the players must do with their hands, for the options that they chose."""

from collections.abc import Iterator

from gamenight.engine import counted
from gamenight.games.massive_darkness.options import DARKBRINGER, Keeper, QuestId
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.nightmare.lair import Gone
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, Zone
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import State


def for_setup(state: State) -> Iterator[str]:
    options = state.options
    rules = (
        "Heavenfall's campaign rules, and this quest's own changes"
        if options.campaign
        else "the Hellscape rules"
    )
    yield f"Lay out the tiles, doors and decks by {rules}."
    yield from rules_of(state).pull_list(state)
    classes = {hero.hero_class for hero in state.heroes}
    if "victor" in classes:
        yield "For Victor, set up the Rogue tokens and the Thieving Tools bag, even with no Rogue."
    if "valdis" in classes:
        yield "For Valdis, set up the Arrow cards, even with nobody of their class."
    if classes & {"shaman", "tinkerer"}:
        yield "Spirit and Construct miniatures may replace tokens; the Exo-Armor replaces the Tinkerer."
    if state.quest.id is QuestId.E:
        side = "Campaign" if options.campaign else "One-shot"
        yield f"Use the {side} side of the Demon Dragon's Boss dashboard."
    if options.draconic or state.quest.id not in DARKBRINGER:
        yield "Shuffle the Demon Dragon box's 6 Mob Item cards into their decks."
    if options.draconic:
        yield "Shuffle the Mob decks. Then, before any spawn, put each tier's Cultists on top of its deck."
        yield "The Draconic track replaces the Darkness track. The app shows it, so both stay in the box."
        if options.skills is Keeper.TABLE:
            yield f"Shuffle {_skill_cards(state)}, and lay 3 face up in a row."
        else:
            yield f"The app has shuffled {_skill_cards(state)} and laid out 3. Leave yours in the box."
        stones = "the 14 Dragon Stones, " if options.stones is Keeper.TABLE else ""
        yield (
            f"Keep tile [D]1B, the Nightmare dashboard, the 4 Rune Stones, {stones}the 6 Hero Markers and "
            "Grundarkjell at hand. The 5 Magma Zones of [D]1B are Light Zones, and a quest may add effects."
        )
    if options.bag is Keeper.TABLE:
        tokens = ", ".join(f"{count} {rarity}" for rarity, count in state.bag.items() if count)
        yield f"Put these tokens in the Treasure bag: {tokens or 'none'}."
    if options.campaign:
        yield "Change the Treasure bag here as this quest says."
    kept = "Health, Mana, XP, Wound, Lifebringer" + (", Draconic Mark" if options.draconic else "")
    yield f"{kept}{' and Treasure' if options.bag is Keeper.APP else ''} tokens can stay in the box."


def _skill_cards(state: State) -> str:
    regular = len(skills.cards_up_to(state, 0))
    cards = [state.pack.skills[card] for card in skills.cards_up_to(state, state.skills.level)]
    names = [card.name for card in sorted(cards, key=lambda card: card.level) if card.level]
    added = ", ".join(f"{names.count(name)} {name}" for name in dict.fromkeys(names))
    return f"the {regular} Draconic skills without a corner icon" + (f", plus {added}" if added else "")


def for_the_lair(state: State) -> Iterator[str]:
    lair = state.lair
    yield "Put a Hero Marker in each hero's Zone, then lift the miniatures. KO'd heroes stay."
    centre, away = len(lair.stones_in(Zone.CENTRE)), sum(s.place is Gone.LEFT_OVER for s in lair.stones)
    stones = f"{counted(centre, 'stone')} in the centre, 2 in each other Magma Zone, {away} away unseen"
    if state.options.stones is Keeper.TABLE:
        runes = ", ".join(f"{state.pack.runes[corner].name} {corner}" for corner in CORNERS)
        yield f"On tile [D]1B, put a Rune Stone in each corner. The app calls them {runes}."
        yield f"Shuffle the 14 Dragon Stones face down: {stones}."
    else:
        yield f"The app has dealt {stones}."
