"""Training adds one power die to a trait, up to 5."""

from collections.abc import Iterator

from gamenight.engine import Offer, Play, Reason, _, lowered
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.faces import MOST_POWER_DICE
from gamenight.games.descent.rules.combat import weapons
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.town import shop
from gamenight.games.descent.state import State


class Train(shop.Purchase):
    verb = "train"
    trait: Trait

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.coins -= state.pack.number("training")
        hero.training.append(self.trait)
        dice = weapons.trait_of(state, hero, self.trait)
        play.log(
            _(
                "{hero} trains {trait} to {dice}",
                hero=state.name(hero),
                trait=lowered(self.trait.label),
                dice=dice,
            )
        )


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    price = state.pack.number("training")
    for trait in Trait:
        blocked = None
        if weapons.trait_of(state, hero, trait) >= MOST_POWER_DICE:
            blocked = Reason("most_power_dice", _("A trait stops at {dice}.", dice=MOST_POWER_DICE))
        label = _("Train {trait}: {price}", trait=lowered(trait.label), price=price)
        yield shop.for_sale(hero, Train, label, price, blocked, trait=trait)
