"""Heroes, their gear and the revealed monsters. All of it is public."""

from dataclasses import dataclass
from functools import lru_cache

from gamenight.engine import HOST, counted, that_hold
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.items import Item, Slot, Ware
from gamenight.games.descent.pack.monster_cards import MonsterCard
from gamenight.games.descent.pack.overlord_cards import Effect
from gamenight.games.descent.rules.combat.weapons import trait_of
from gamenight.games.descent.rules.components import fatigue, labels, searching
from gamenight.games.descent.rules.components.figures import Figure, Held, Hero, Monster, Token
from gamenight.games.descent.rules.town import shop
from gamenight.games.descent.rules.turns import actions
from gamenight.games.descent.state import State
from gamenight.games.descent.views import reminders


@dataclass(frozen=True, slots=True)
class ItemView:
    name: str
    kind: str
    dice: tuple[str, ...]
    facts: str


@dataclass(frozen=True, slots=True)
class HeldView:
    id: int
    item: ItemView
    equipped: bool
    exhausted: bool
    label: str = ""
    ware: str | None = None
    """Its id in the shop."""
    price: int = 0
    """What the shop pays for it."""


@dataclass(frozen=True, slots=True)
class WareView:
    id: str
    item: ItemView
    cost: int
    stock: int | None
    label: str = ""


@dataclass(frozen=True, slots=True)
class HeroView:
    id: str
    seat: int
    name: str
    sheet: str
    colour: int
    initials: str
    wounds: int
    max_wounds: int
    fatigue: int
    max_fatigue: int
    fatigue_warning: str | None
    armor: int
    speed: int
    traits: tuple[tuple[str, int], ...]
    conquest_value: int
    coins: int
    ability: str
    skills: tuple[tuple[str, str], ...]
    gear: tuple[HeldView, ...]
    treasures_due: tuple[str, ...]
    tokens: tuple[tuple[str, int], ...]
    order: str | None
    order_rule: str
    states: tuple[str, ...]
    shopping: bool
    acted: bool
    active: bool
    in_town: bool = False


@dataclass(frozen=True, slots=True)
class MonsterView:
    id: str
    name: str
    number: int
    wounds: int
    tokens: tuple[tuple[str, int], ...]
    acted: bool
    active: bool


@dataclass(frozen=True, slots=True)
class Troop:
    """The monsters of one type and rank."""

    id: str
    name: str
    master: bool
    armor: int
    speed: int
    dice: tuple[str, ...]
    abilities: str
    figures: tuple[MonsterView, ...]
    art: str
    photo: str


@lru_cache(maxsize=512)
def item_view(item: Item) -> ItemView:
    facts = {
        "Two hands" if item.hands == 2 else "One hand": item.hands
        and (item.trait or item.kind is Slot.SHIELD),
        item.abilities: item.abilities,
        f"+{item.armor} armor": item.armor,
        f"{counted(item.damage_surges, 'surge')}: +{item.damage_gain} damage": item.damage_surges,
        f"{counted(item.range_surges, 'surge')}: +{item.range_gain} range": item.range_surges,
        f"Off-hand +{item.off_hand_damage} damage": item.off_hand_damage,
        f"Off-hand +{item.off_hand_surges} surge": item.off_hand_surges,
        f"Exhaust to stop {item.prevents}": item.prevents,
        f"Speed {item.top_speed} at most": item.top_speed,
        "Rune": item.rune,
        "No runes": item.bars_runes,
    }
    lines = that_hold(facts)
    if isinstance(item, Ware):
        lines += [f"Heals {item.heals}"] * bool(item.heals) + ["Restores all fatigue"] * item.refreshes
        lines += ["Stops a wound for each fatigue paid"] * item.ward
    lines += [item.text] * bool(item.text)
    return ItemView(item.name, item.kind, item.dice(item.trait) if item.trait else (), " · ".join(lines))


def shop_view(state: State, seat: int = HOST) -> tuple[WareView, ...]:
    """Of a shop too large to show whole, the page that this seat has turned to."""
    if not any(shop.is_shopping(state, hero) for hero in state.heroes):
        return ()
    listed = searching.listing(state, seat, catalogue.wares(state.pack)).entries
    wares = sorted(listed, key=lambda each: (list(Slot).index(each[1].kind), each[1].cost, each[1].id))
    return tuple(WareView(w.id, item_view(w), w.cost, shop.in_stock(state, w), label) for label, w in wares)


def _tokens(figure: Figure) -> tuple[tuple[str, int], ...]:
    return tuple((token, figure.count(token)) for token in Token)


def _held(state: State, held: Held, label: str) -> HeldView:
    item = state.pack.item(held.item)
    ware, price = item.id if isinstance(item, Ware) else None, shop.price_for(state, item)
    return HeldView(held.id, item_view(item), held.equipped, held.exhausted, label, ware, price)


def hero_view(state: State, hero: Hero, colour: int) -> HeroView:
    sheet, label = state.sheet(hero), state.gear_labels(hero)
    states = {"In town": hero.in_town, "In a pit": hero.in_pit, "A monkey": hero.monkey}
    return HeroView(
        id=hero.id,
        seat=hero.seat,
        name=state.name(hero),
        sheet=sheet.id,
        colour=colour,
        initials=labels.letters(tuple(map(state.name, state.heroes)))[colour - 1],
        wounds=hero.wounds,
        max_wounds=sheet.wounds,
        fatigue=hero.fatigue,
        max_fatigue=sheet.fatigue,
        fatigue_warning=fatigue.overdraft_question(state, hero),
        armor=state.armor(hero),
        speed=actions.speed_of(state, hero),
        traits=tuple((trait, trait_of(state, hero, trait)) for trait in Trait),
        conquest_value=sheet.conquest,
        coins=hero.coins,
        ability=sheet.ability,
        skills=tuple((skill.deck, skill.name) for skill in hero.skills),
        gear=tuple(_held(state, held, label[str(held.id)]) for held in hero.gear),
        treasures_due=tuple(hero.treasures_due),
        tokens=_tokens(hero),
        order=hero.order,
        order_rule=reminders.for_order(state, hero.order) if hero.order else "",
        states=tuple(that_hold(states)),
        shopping=shop.is_shopping(state, hero),
        acted=hero.acted,
        active=state.turn_of(hero) is not None,
        in_town=hero.in_town,
    )


def troops(state: State) -> tuple[Troop, ...]:
    cards = sorted({monster.card for monster in state.monsters})
    return tuple(
        _troop(state, state.pack.monsters[id], [m for m in state.monsters if m.card == id]) for id in cards
    )


def _troop(state: State, card: MonsterCard, monsters: list[Monster]) -> Troop:
    active = state.activation.monster if state.activation else None
    figures = [
        MonsterView(m.id, state.name(m), m.number, m.wounds, _tokens(m), m.acted, m.id == active)
        for m in sorted(monsters, key=lambda monster: monster.number)
    ]
    return Troop(
        id=card.id,
        name=card.name,
        master=card.master,
        armor=card.armor,
        speed=card.speed,
        dice=card.dice(card.attack, len(state.powers(Effect.POWER_DIE))),
        abilities=" · ".join(filter(None, [card.abilities, card.text])),
        figures=tuple(figures),
        art=card.art,
        photo=card.photo,
    )
