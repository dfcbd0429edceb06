"""What everyone sees. The only secret, the order of the deck, is nobody's, so all seats see the same."""

from dataclasses import dataclass
from functools import lru_cache

from gamenight.engine import Origin
from gamenight.games.darkest_dungeon import deck, fight, ranks, stats
from gamenight.games.darkest_dungeon.card_text import signed, text_of, words
from gamenight.games.darkest_dungeon.cards import Ability, Effects, at_level
from gamenight.games.darkest_dungeon.choosing import MOST_LISTED
from gamenight.games.darkest_dungeon.effects import is_ailment
from gamenight.games.darkest_dungeon.pack import PLAIN_BLOW, SLOTS, DungeonPack
from gamenight.games.darkest_dungeon.state import Hero, Phase, State, Unit
from gamenight.games.darkest_dungeon.vocabulary import LINGERING, Clause, Effect, Reach, Side


@dataclass(frozen=True, slots=True)
class CardView:
    key: str
    kind: str
    name: str
    origin: Origin
    text: str
    note: str
    picture: str
    clauses: tuple[Clause, ...]
    rounds: int
    price: int
    reach: Reach | None


@dataclass(frozen=True, slots=True)
class AbilityView:
    slot: int
    card: CardView
    entered: bool
    attacker: tuple[int, ...]
    side: Side
    targets: tuple[tuple[int, ...], ...]
    chance: int
    mean_roll: float
    """Of the results that hit; 0 if it deals no damage."""


@dataclass(frozen=True, slots=True)
class Mark:
    effect: Effect
    amount: int
    short: str
    words: str
    bad: bool


@dataclass(frozen=True, slots=True)
class UnitView:
    id: int
    name: str
    card: CardView
    size: int
    hp: int
    max_hp: int
    speed: int
    marks: tuple[Mark, ...]
    abilities: tuple[AbilityView, ...]
    """All that its card has."""
    seat: int | None = None
    stress: int | None = None
    dodge: tuple[int, ...] = ()
    trait: CardView | None = None
    gear: tuple[CardView, ...] = ()
    coins: int = 0
    chosen: tuple[int, ...] = ()
    prepared: bool = False
    favourite_rank: int = 0


@dataclass(frozen=True, slots=True)
class Aim:
    unit: int
    slot: int
    value: str
    """The choice that hits this unit, and any that are linked with it."""
    low: int
    high: int


@dataclass(frozen=True, slots=True)
class FightView:
    turn: int
    order: tuple[int, ...]
    acting: int | None
    aims: tuple[Aim, ...]
    favourite: int


@dataclass(frozen=True, slots=True)
class Delve:
    level: int
    torch: int
    marker: CardView | None
    seen: tuple[str, ...]
    cards: int
    hoard: int


@dataclass(frozen=True, slots=True)
class Reserve:
    card: CardView
    hp: int
    speed: int
    dodge: int
    rank: int


@dataclass(frozen=True, slots=True)
class View:
    scene: str
    """camp, dungeon, fight, cleared or wiped."""
    outcome: str | None
    delve: Delve
    card: CardView | None
    party: tuple[UnitView, ...]
    foes: tuple[UnitView, ...]
    fight: FightView | None
    bag: tuple[tuple[CardView, int], ...]
    spare_gear: tuple[CardView, ...]
    shop: tuple[CardView, ...]
    reserves: tuple[Reserve, ...]
    dead: tuple[CardView, ...]
    recipe: tuple[str, ...]
    real_dice: bool
    you: int | None = None
    more_reserves: int = 0
    """How many a very large box has besides those listed."""


@lru_cache(maxsize=2048)
def card_view(pack: DungeonPack, key: str) -> CardView:
    card, kind = pack.entry(key), key.partition(".")[0]
    return CardView(
        key=key,
        kind=kind,
        name=card.name if kind == "abilities" else pack.label(key),
        origin=card.origin,
        text=text_of(card),
        note=getattr(card, "note", ""),
        picture=f"photo:{card.photo}" if card.photo else str(getattr(card, "picture", kind)),
        clauses=card.clauses if isinstance(card, Effects) else (),
        rounds=getattr(card, "rounds", 0),
        price=getattr(card, "price", 0),
        reach=getattr(card, "reach", None),
    )


@lru_cache(maxsize=512)
def _abilities(pack: DungeonPack, owner: str) -> tuple[AbilityView, ...]:
    def one(slot: int, card: Ability) -> AbilityView:
        return AbilityView(
            slot=slot,
            card=card_view(pack, f"abilities.{card.id}"),
            entered=card.id != PLAIN_BLOW,
            attacker=card.ranks,
            side=card.side,
            targets=card.groups,
            chance=card.chance,
            mean_roll=(card.low + card.high) / 2 if card.wounds else 0,
        )

    kind, _, id = owner.partition(".")
    return tuple(one(slot, pack.ability(id, slot)) for slot in range(1, SLOTS[kind] + 1))


def _marks(state: State, unit: Unit) -> tuple[Mark, ...]:
    """One for each kind of status, summed. A monster's own modifiers count: they decide how to fight it."""
    found: dict[Effect, list[tuple[int, str]]] = {}
    for effect, amount, _ in () if isinstance(unit, Hero) else state.pack.monster(unit.card).clauses:
        if effect in LINGERING:
            found.setdefault(effect, []).append((amount, "its own"))
    for status in unit.statuses:
        left = f", {status.left} more {'cards' if status.by_cards else 'goes'}" if status.left else ""
        found.setdefault(status.effect, []).append((status.amount, status.source + left))
    marks = [Mark(Effect.STUN, 0, "", "Stunned: it loses its next go", True)] * unit.stunned
    for effect, parts in found.items():
        amount = sum(amount for amount, _ in parts)
        short = {Effect.STEADY: "", Effect.BLEED: str(amount), Effect.MEND: str(amount)}.get(
            effect, signed(amount)
        )
        said = f"{words(effect, amount)} ({'; '.join(source for _, source in parts)})"
        marks.append(Mark(effect, amount, short, said, is_ailment(effect, amount)))
    return tuple(marks)


def _unit(state: State, unit: Unit) -> UnitView:
    pack = state.pack
    body = (
        unit.id, state.name(unit), card_view(pack, unit.card), stats.size(state, unit), unit.hp,
        stats.max_hp(state, unit), stats.speed(state, unit), _marks(state, unit), _abilities(pack, unit.card),
    )  # fmt: skip
    if not isinstance(unit, Hero):
        return UnitView(*body)
    return UnitView(
        *body,
        seat=unit.seat,
        stress=unit.stress,
        dodge=tuple(stats.dodge_numbers(state, unit)),
        trait=card_view(pack, unit.trait) if unit.trait else None,
        gear=tuple(card_view(pack, key) for key in unit.gear),
        coins=unit.coins,
        chosen=tuple(unit.abilities),
        prepared=unit.prepared,
        favourite_rank=stats.character(state, unit).rank,
    )


def _aims(state: State, hero: Hero) -> tuple[Aim, ...]:
    aims, bonuses = [], stats.bonuses(state, hero)
    for slot in hero.abilities:
        card = state.ability(hero, slot)
        for group in (
            ranks.targets(state, hero, card) if ranks.can_use_from(state, hero, card, state.party) else ()
        ):
            for unit in group:
                changes = bonuses + stats.armour(state, unit) if card.wounds else []
                low, high = (
                    stats.damage(roll, changes) if card.wounds else 0 for roll in (card.low, card.high)
                )
                aims.append(Aim(unit.id, slot, fight.group_value(group), low, high))
    return tuple(aims)


def _fight(state: State) -> FightView | None:
    if state.fight is None:
        return None
    unit, alive = fight.acting(state), {unit.id for unit in (*state.party, *state.foes)}
    return FightView(
        turn=state.fight.turn,
        order=tuple(id for id in state.fight.order if id in alive),
        acting=unit.id if unit else None,
        aims=_aims(state, unit) if isinstance(unit, Hero) else (),
        favourite=unit.favourite if isinstance(unit, Hero) else 0,
    )


@lru_cache(maxsize=512)
def _reserve(pack: DungeonPack, key: str, level: int) -> Reserve:
    card = pack.characters[key.partition(".")[2]]
    hp, speed, dodge = (at_level(numbers, level) for numbers in (card.hp, card.speed, card.dodge))
    return Reserve(card_view(pack, key), hp, speed, dodge, card.rank)


def _scene(state: State) -> str:
    if state.phase is Phase.CAMP:
        return "camp"
    return (
        "fight" if state.fight else "cleared" if state.boss_slain else "dungeon" if state.party else "wiped"
    )


def view(state: State) -> View:
    pack, light, reserves = state.pack, stats.marker(state), state.reserves
    building = state.options.deck == "table" and not state.seen
    return View(
        scene=_scene(state),
        outcome=state.outcome,
        delve=Delve(
            level=state.level,
            torch=state.torch,
            marker=card_view(pack, f"markers.{light.id}") if light else None,
            seen=tuple(card.partition(".")[0] for card in state.seen),
            cards=deck.RECIPES[state.level].drawn,
            hoard=state.hoard,
        ),
        card=card_view(pack, state.seen[-1]) if state.seen and "." in state.seen[-1] else None,
        party=tuple(_unit(state, hero) for hero in state.party),
        foes=tuple(_unit(state, foe) for foe in state.foes),
        fight=_fight(state),
        bag=tuple((card_view(pack, key), state.bag.count(key)) for key in sorted(set(state.bag))),
        spare_gear=tuple(card_view(pack, key) for key in state.spare_gear),
        shop=tuple(card_view(pack, key) for key in state.shop),
        reserves=tuple(_reserve(pack, key, state.level) for key in reserves[:MOST_LISTED]),
        more_reserves=len(reserves[MOST_LISTED:]),
        dead=tuple(card_view(pack, key) for key in [*state.buried, *(hero.card for hero in state.fallen)]),
        recipe=deck.recipe_lines(state.level) if building else (),
        real_dice=state.real_dice,
    )
