"""Losing HP and gaining Stress, and all that follows: Death's Door, Afflictions, heart attacks, death."""

from collections.abc import Sequence

from gamenight.engine import Fork, Names, Play, Prompt, within
from gamenight.games.darkest_dungeon import own_cards, stats
from gamenight.games.darkest_dungeon.beats import tell
from gamenight.games.darkest_dungeon.card_text import signed, text_of
from gamenight.games.darkest_dungeon.rolls import Cast, DieRoll
from gamenight.games.darkest_dungeon.state import BREAKING_POINT, BRIGHTEST, HEART_ATTACK, Hero, State, Unit

SURVIVES = range(5, 11)


def hurt(
    state: State,
    play: Play,
    unit: Unit,
    amount: int,
    text: str,
    actor: int | None = None,
    dice: Sequence[tuple[int, int]] = (),
) -> None:
    """A character keeps its last HP until Death's Door is rolled, however great the blow."""
    fatal, unit.hp = amount >= unit.hp, max(1, unit.hp - amount)
    slain = unit if fatal and not isinstance(unit, Hero) else None
    tell(state, play, text + ". It dies" * bool(slain), "hit", [unit], signed(-amount), actor, dice, slain)
    if slain:
        remove(state, slain)
    elif fatal:
        play.then(DeathsDoor(hero=unit.id))


def heal(state: State, play: Play, units: list[Unit], amount: int, source: str) -> None:
    healed: dict[int, list[Unit]] = {}
    for unit in units:
        if gain := min(amount, stats.max_hp(state, unit) - unit.hp):
            unit.hp += gain
            healed.setdefault(gain, []).append(unit)
    for gain, alike in healed.items():
        tell(state, play, f"{state.names(alike)}: +{gain} HP ({source})", "heal", alike, f"+{gain}")


def remove(state: State, unit: Unit) -> None:
    state.party = [hero for hero in state.party if hero is not unit]
    state.foes = [foe for foe in state.foes if foe is not unit]
    if isinstance(unit, Hero):
        state.fallen.append(unit)
    state.boss_slain |= unit.card.startswith("bosses.")


class DeathsDoor(DieRoll):
    hero: int

    def cast(self, state: State) -> Cast | None:
        hero = state.unit(self.hero)
        label = hero and f"{state.name(hero)} at Death's Door: d10, 5 or more lives"
        return Cast(hero, 10, "roll for Death's Door", label, SURVIVES) if label else None

    def shows(self, result: int, state: State, play: Play) -> None:
        hero, dice = state.hero(self.hero), [(10, result)]
        said = f"{state.name(hero)} rolls {result} at Death's Door"
        if result in SURVIVES:
            tell(state, play, f"{said}, and lives on {hero.hp} HP", "door", [hero], "Lives", dice=dice)
            stress(state, play, [ally for ally in state.party if ally is not hero], 1, "Death's Door")
        else:
            tell(state, play, f"{said}, and dies", "death", [hero], "Dies", dice=dice, dying=hero)
            remove(state, hero)


def stress(state: State, play: Play, heroes: list[Hero], amount: int, source: str) -> None:
    heroes = [hero for hero in heroes if hero.stress or amount > 0]
    if not heroes or not amount:
        return
    for hero in heroes:
        hero.stress = within(hero.stress + amount, HEART_ATTACK)
    said = f"{state.names(heroes)}: {signed(amount)} Stress ({source})"
    tell(state, play, said, "dread" if amount > 0 else "calm", heroes, signed(amount))
    breaking = []
    for hero in heroes:
        if hero.stress >= HEART_ATTACK:
            tell(
                state, play, f"{state.name(hero)} dies of a heart attack", "death", [hero], "Dies", dying=hero
            )
            remove(state, hero)
        elif hero.stress >= BREAKING_POINT and not hero.tested:
            hero.tested = True
            breaking.append(BreakingPoint(hero=hero.id))
    if breaking:
        play.then(Fork.of(*breaking))


class BreakingPoint(own_cards.NameTheCard):
    """Afflictions and Virtues are one mixed pile."""

    hero: int

    def cards(self, state: State) -> tuple[str, ...]:
        return (*state.pile("afflictions"), *state.pile("virtues"))

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.unit(self.hero)
        if not isinstance(hero, Hero):
            return None
        label = f"Affliction or Virtue of {state.name(hero)}"
        return self.ask(
            state, (hero.seat,), "draw an Affliction or Virtue", label, ("afflictions", "virtues")
        )

    def stream(self) -> str:
        return f"trait/{self.hero}"

    def drawn(self, card: str, state: State, play: Play) -> None:
        if isinstance(hero := state.unit(self.hero), Hero):
            hero.trait, trait = card, state.pack.entry(card)
            kind, mood = ("a Virtue", "calm") if card.startswith("virtues.") else ("an Affliction", "dread")
            said = f"{state.name(hero)} gains {kind}, {trait.name}: {text_of(trait)}".removesuffix(".")
            tell(state, play, said, mood, [hero], trait.name)


def change_torch(state: State, play: Play, by: int, source: str, *, is_flip: bool = False) -> None:
    """Only brightness that is really lost brings Stress, and relighting takes none back."""
    old, light = state.torch, stats.marker(state)
    state.torch = within(old + by, BRIGHTEST)
    if state.torch != old and not is_flip:
        tell(state, play, f"The Torch goes from {old} to {state.torch} ({source})", "torch")
    if (now := stats.marker(state)) and now is not light:
        play.log(f"{now.name}{now.caveat}. {text_of(now)}".rstrip(". "))
    lost = max(old - state.torch, is_flip and state.options.dark_stress)
    stress(state, play, list(state.party), lost, f"the Torch is at {state.torch}")
