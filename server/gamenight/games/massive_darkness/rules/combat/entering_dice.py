"""Dice that only the players know: a hero's attacks and defence, a Mob's item, and what the rules omit."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial

from gamenight.engine import (
    Choice,
    Command,
    Field,
    InDialog,
    Kind,
    Malformed,
    Offer,
    Origin,
    Play,
    Subject,
    _,
    amend,
    capitalised,
    one,
    text,
)
from gamenight.games.massive_darkness.pack.pools import Colour, Pool, in_words, together, written
from gamenight.games.massive_darkness.rules.combat.calling_off import call_off
from gamenight.games.massive_darkness.rules.combat.sides import Sides, to_roll
from gamenight.games.massive_darkness.rules.enemies import profile
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, Hero, HeroAttack, State

MOST_HERO_ATTACKS = 3
_MOST_ON_A_CARD = {
    Colour.YELLOW: 3,
    Colour.ORANGE: 3,
    Colour.RED: 3,
    Colour.BLUE: 5,
    Colour.GREEN: 5,
    Colour.BLACK: 5,
}


class _SetDice(Command[State], extra="allow"):
    """Its other values are a count for each colour."""

    kind = Kind.TRACK
    figure: int

    @property
    def dice(self) -> Pool:
        return together({Colour(colour): int(count) for colour, count in (self.model_extra or {}).items()})


class SetAttack(_SetDice):
    verb = "set_attack"
    place: int = 0
    name: str = ""

    def apply(self, state: State, play: Play) -> None:
        figure = state.fighter(self.figure)
        assert figure is not None
        if isinstance(figure, Hero) and not self.dice:
            _put_away(state, play, figure, self.place)
            return
        if isinstance(figure, Hero):
            figure.attacks[self.place : self.place + 1] = [HeroAttack(name=self.name or None, dice=self.dice)]
        elif figure.is_mob or not _keep(state, play, figure, "attack", self.dice):
            # A Mob's are those of the item that this one drew.
            figure.attack = self.dice
        play.log(_("Attack dice of {figure}: {dice}", figure=figure.name, dice=in_words(self.dice)))


def _put_away(state: State, play: Play, hero: Hero, place: int) -> None:
    if place >= len(hero.attacks):
        raise Malformed("bad_value", _("Choose at least one die."))
    del hero.attacks[place]
    play.log(_("{hero} puts an attack away", hero=hero.name))
    unrolled = [
        attack for attack in state.quest.attacks if attack.attacker == hero.id and not attack.is_rolled
    ]
    call_off(state, play, [attack for attack in unrolled if attack.weapon == place])
    for attack in unrolled:
        if attack.weapon > place:
            attack.weapon -= 1


class SetDefence(_SetDice):
    verb = "set_defence"

    def apply(self, state: State, play: Play) -> None:
        figure = state.fighter(self.figure)
        assert figure is not None
        if isinstance(figure, Hero) or not _keep(state, play, figure, "defence", self.dice):
            figure.defence = self.dice
        play.log(_("Defence dice of {figure}: {dice}", figure=figure.name, dice=in_words(self.dice)))


def _keep(state: State, play: Play, enemy: Enemy, field: str, dice: Pool) -> bool:
    """In My box, if its card has none yet or they came from there. False where only this figure gets them."""
    key, card = profile.combat_key(state, enemy), profile.combat_card(state, enemy)
    if (
        key is None
        or getattr(enemy, field) is not None
        or (card and getattr(card, field) and card.origin is not Origin.MINE)
    ):
        return False
    name = card.name if card else (state.pack.places(key.kind) or {})[key.id]
    amend(state, key, {**(card.values if card else {"name": name}), field: written(dice)})
    play.log(_("My box keeps these dice for {card}", card=name))
    return True


def _counts(state: State, colours: list[Colour], dice: Pool | None) -> list[Field]:
    in_play = [colour for colour in colours if state.options.campaign or not state.pack.dice[colour].campaign]
    return [_count(colour, (dice or {}).get(colour, 0)) for colour in in_play]


@lru_cache(maxsize=64)
def _count(colour: Colour, now: int) -> Field:
    most = _MOST_ON_A_CARD[colour]
    counts = [
        Choice(str(n), str(n), short=_("{count} {colour}", count=n, colour=colour.label))
        for n in range(most + 1)
    ]
    return one(colour.value, capitalised(colour.label), counts, str(min(now, most)))


def _black_if_on_its_card(figure: Hero | Enemy) -> list[Colour]:
    """A Mob's black dice come from its minions."""
    return [Colour.BLACK] if isinstance(figure, Enemy) and not figure.is_mob else []


def _attack_offer(state: State, figure: Hero | Enemy, place: int = 0) -> Offer:
    colours = [Colour.YELLOW, Colour.ORANGE, Colour.RED, *_black_if_on_its_card(figure)]
    if isinstance(figure, Enemy):
        label = (
            _("Item dice of {enemy}", enemy=figure.name)
            if figure.is_mob
            else _("Attack dice of {figure}", figure=figure.name)
        )
        fields = _counts(state, colours, profile.weapons_of(state, figure)[0].dice)
        return Offer(SetAttack, label, fields, str(figure.id), {"figure": figure.id})
    attack = figure.attacks[place] if place < len(figure.attacks) else None
    if attack:
        label = _(
            "Attack {number} of {hero}; with no dice it is put away", number=place + 1, hero=figure.name
        )
    elif place:
        label = _("Another attack for {hero}", hero=figure.name)
    else:
        label = _("Attack dice of {figure}", figure=figure.name)
    name = text("name", _("Name, if you like"), least=0, default=attack.name if attack else None)
    fields = [name, *_counts(state, colours, attack.dice if attack else None)]
    about = Subject(figure.id, place) if place else str(figure.id)
    return Offer(SetAttack, label, fields, about, {"figure": figure.id, "place": place})


def _defence_offer(state: State, figure: Hero | Enemy) -> Offer:
    dice = figure.defence if isinstance(figure, Hero) else profile.defence_of(state, figure)
    fields = _counts(state, [Colour.BLUE, Colour.GREEN, *_black_if_on_its_card(figure)], dice)
    return Offer(
        SetDefence,
        _("Defence dice of {figure}", figure=figure.name),
        fields,
        str(figure.id),
        {"figure": figure.id},
    )


def _needed_by(sides: Sides) -> Iterator[Offer]:
    if not sides.attack.is_rolled:
        if sides.weapon.dice is None:
            yield _attack_offer(sides.state, sides.attacker)
        if sides.defence is None:
            yield _defence_offer(sides.state, sides.target)


def _others(state: State, seat: int, listed: Mapping[str, Offer]) -> Iterator[Offer]:
    offers = []
    for hero in state.heroes_of(seat):
        offers += [
            _attack_offer(state, hero, place)
            for place in range(min(len(hero.attacks) + 1, MOST_HERO_ATTACKS))
        ]
        offers.append(_defence_offer(state, hero))
    for enemy in state.quest.enemies:
        if enemy.kind is not EnemyKind.SOUL:
            offers.append(_attack_offer(state, enemy))
        offers.append(_defence_offer(state, enemy))
    return (offer for offer in offers if offer.key not in listed)


def offer_groups(state: State, seat: int) -> Iterator[Offer | InDialog]:
    needed = {offer.key: offer for sides in to_roll(state, seat) for offer in _needed_by(sides)}
    yield from needed.values()
    yield InDialog(partial(_others, state, seat, needed))
