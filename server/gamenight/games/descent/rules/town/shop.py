"""The shop, selling, training, skills and treasures."""

from collections.abc import Iterator

from gamenight.engine import Choice, Kind, Malformed, Offer, Play, add_entry, fields_of, one, text, within
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.contents import Grade, Item, Trait, Treasure, Ware
from gamenight.games.descent.pack.faces import MOST_POWER_DICE
from gamenight.games.descent.rules.combat.weapons import trait_of
from gamenight.games.descent.rules.components import labels, searching
from gamenight.games.descent.rules.components.figures import MOST_COINS, Hero, Skill
from gamenight.games.descent.rules.items import gear
from gamenight.games.descent.state import HeroCommand, Phase, State

SKILL_DECKS = ("fighting", "subterfuge", "wizardry")
MOST_SKILLS = 12


def in_stock(state: State, ware: Ware) -> int | None:
    """None for potions, which never run out."""
    held = sum(held.item == f"shop.{ware.id}" for hero in state.heroes for held in hero.gear)
    return None if ware.copies is None else ware.copies - held


def is_shopping(state: State, hero: Hero) -> bool:
    return state.phase is Phase.SETUP or hero.shopping


def price_for(state: State, item: Item) -> int:
    """Before the quest, a purchase can be returned for what it cost."""
    if item.is_relic:
        return 0
    if isinstance(item, Ware) and state.phase is Phase.SETUP:
        return item.cost
    worth = item.cost if isinstance(item, Ware) else state.pack.number(getattr(item, "grade", Grade.COPPER))
    return worth // 2 // 25 * 25


class Errand(HeroCommand):
    kind = Kind.TRACK


class Buy(Errand):
    verb = "buy"
    ware: str

    def apply(self, state: State, play: Play) -> None:
        hero, ware = state.hero(self.hero), state.pack.shop[self.ware]
        hero.coins -= ware.cost
        where = gear.receive(state, hero, f"shop.{ware.id}")
        play.log(f"{state.name(hero)} buys {ware.name} for {ware.cost}{where}")


class Sell(gear.ItemCommand):
    verb = "sell"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.gear.remove(held := hero.held(self.held))
        item = state.pack.item(held.item)
        hero.coins = within(hero.coins + price_for(state, item), MOST_COINS)
        caveat = state.pack.numbers[item.grade].caveat if isinstance(item, Treasure) else ""
        play.log(f"{state.name(hero)} sells {item.name} for {price_for(state, item)}{caveat}")


class Train(Errand):
    verb = "train"
    trait: Trait

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.coins -= state.pack.number("training")
        hero.training.append(self.trait)
        play.log(f"{state.name(hero)} trains {self.trait} to {trait_of(state, hero, self.trait)}")


class Learn(Errand):
    verb = "learn_skill"
    deck: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.coins -= state.pack.number("skill")
        hero.skills.append(Skill(deck=self.deck))
        play.log(f"{state.name(hero)} pays for a skill: draw 1 from the {self.deck} deck")


class NameSkills(Errand, extra="allow"):
    verb = "name_skills"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        for skill, name in zip(hero.skills, (self.model_extra or {}).values(), strict=True):
            skill.name = name
        play.log(f"The skills of {state.name(hero)}: {', '.join(s.name or 'unnamed' for s in hero.skills)}")


class SwapSkill(Errand):
    verb = "swap_skill"
    skill: int
    name: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        skill, hero.swapped = hero.skills[self.skill], True
        old, new = skill.name or "a skill", self.name or "another"
        play.log(f"{state.name(hero)} swaps {old} for {new} from the {skill.deck} deck")
        skill.name = self.name


class BuyTreasure(Errand):
    verb = "buy_treasure"
    grade: Grade

    def apply(self, state: State, play: Play) -> None:
        hero, price = state.hero(self.hero), state.pack.numbers[self.grade]
        hero.coins -= price.value
        hero.treasures_due.append(self.grade)
        play.log(f"{state.name(hero)} pays {price.value}{price.caveat} to draw a {self.grade} treasure")


class TakeTreasure(Errand):
    verb = "take_treasure"
    treasure: str

    def apply(self, state: State, play: Play) -> None:
        _gain(state, play, state.hero(self.hero), self.treasure)


class EnterTreasure(Errand, extra="allow"):
    """Asked for once: it goes into My box, and is on the list from then on."""

    verb = "enter_treasure"

    def apply(self, state: State, play: Play) -> None:
        hero, id = state.hero(self.hero), add_entry(state, "treasures", self.model_extra or {})
        if full := gear.why_no_room(state, hero, state.pack.treasures[id]):
            raise Malformed("bad_value", full)
        _gain(state, play, hero, id)


def _gain(state: State, play: Play, hero: Hero, id: str) -> None:
    treasure = state.pack.treasures[id]
    if treasure.grade in hero.treasures_due:
        hero.treasures_due.remove(treasure.grade)
    play.log(f"{state.name(hero)} gains {treasure.name}{gear.receive(state, hero, f'treasures.{id}')}")


class Forgo(Errand):
    verb = "forgo_treasure"

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        play.log(f"{state.name(hero)} keeps no item from a {hero.treasures_due.pop(0)} treasure")


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    about, given, name = hero.id, {"hero": hero.id}, state.name(hero)
    if hero.skills:
        decks = labels.apart(tuple(skill.deck.capitalize() for skill in hero.skills))
        blanks = [text(f"skill{n + 1}", decks[n], 0, default=s.name) for n, s in enumerate(hero.skills)]
        yield Offer(NameSkills, f"Skills of {name}", blanks, about, given)
    if state.phase is Phase.SETUP and hero.skills and not hero.swapped:
        skills = labels.choices(
            (n, s.name or f"{s.deck.capitalize()} {n + 1}") for n, s in enumerate(hero.skills)
        )
        fields = [one("skill", "Give up", skills), text("name", "The new one", 0)]
        yield Offer(SwapSkill, "Swap one skill for a new draw", fields, about, given)

    listed = searching.listing(state, hero.seat, catalogue.treasures(state.pack)).entries
    known = [Choice(t.id, label) for label, t in listed if not gear.why_no_room(state, hero, t)]
    if known:
        yield Offer(
            TakeTreasure, "A treasure from My box", [one("treasure", "Treasure", known)], about, given
        )
    due = hero.treasures_due[0] if hero.treasures_due else Grade.COPPER
    form = {field.name: field for field in fields_of(Treasure)}
    card = [
        form.pop("name"),
        form.pop("grade")._replace(default=due),
        form.pop("kind"),
        form.pop("hands"),
    ]
    card += form.values()
    yield Offer(EnterTreasure, "A treasure that is not listed", card, about, given)
    if hero.treasures_due:
        yield Offer(Forgo, "Keep no item from it", (), f"{about}-{len(hero.treasures_due)}", given)
    if is_shopping(state, hero):
        yield from _shop(state, hero)


def _selling(state: State, hero: Hero) -> Iterator[Offer]:
    for held, name in zip(hero.gear, state.gear_labels(hero).values(), strict=True):
        if not (item := state.pack.item(held.item)).is_relic:
            price, given = price_for(state, item), {"hero": hero.id, "held": held.id}
            for_nothing = not price and state.phase is not Phase.SETUP
            question = f"The shop pays nothing for {name}. Give it up?" if for_nothing else None
            yield Offer(Sell, f"Sell {name} for {price}", (), f"{hero.id}-{held.id}", given, confirm=question)


def _shop(state: State, hero: Hero) -> Iterator[Offer]:
    def sale(command: type[Errand], label: str, price: int, but: str | None = None, **what: str) -> Offer:
        short = f"It costs {price} coins, and {hero.coins} are left." if price > hero.coins else None
        return Offer(
            command, label, (), "-".join([hero.id, *what.values()]), {"hero": hero.id, **what}, but or short
        )

    pack = state.pack
    for name, ware in searching.listing(state, hero.seat, catalogue.wares(pack)).entries:
        but = "It is sold out." if in_stock(state, ware) == 0 else gear.why_no_room(state, hero, ware)
        yield sale(Buy, f"Buy {name}", ware.cost, but, ware=ware.id)
    yield from _selling(state, hero)
    if state.phase is Phase.SETUP:
        return
    for trait in Trait:
        but = (
            f"A trait stops at {MOST_POWER_DICE}."
            if trait_of(state, hero, trait) >= MOST_POWER_DICE
            else None
        )
        yield sale(
            Train, f"Train {trait}: {pack.number('training')}", pack.number("training"), but, trait=trait
        )
    for deck in SKILL_DECKS if len(hero.skills) < MOST_SKILLS else ():
        yield sale(Learn, f"A {deck} skill: {pack.number('skill')}", pack.number("skill"), deck=deck)
    for grade in state.grades_found:
        price = pack.numbers[grade]
        yield sale(BuyTreasure, f"A {grade} treasure: {price.value}{price.caveat}", price.value, grade=grade)
