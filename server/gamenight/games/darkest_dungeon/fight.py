"""A fight: the order of play, and each unit's go."""

from string import ascii_uppercase

from gamenight.engine import Choice, Names, Offer, Play, Prompt, one
from gamenight.games.darkest_dungeon import attacks, effects, harm, items, monsters, ranks, stats
from gamenight.games.darkest_dungeon.beats import tell
from gamenight.games.darkest_dungeon.pack import group_of
from gamenight.games.darkest_dungeon.state import DungeonStep, Fight, Foe, Hero, HeroCommand, State, Unit


def add_monster(state: State, key: str) -> Foe:
    foe = Foe(id=state.next_id(), card=key, hp=1)
    foe.hp = stats.max_hp(state, foe)
    state.foes.append(foe)
    alike = [each for each in state.foes if each.card == key]
    for each in [each for each in alike if not each.letter and len(alike) > 1]:
        each.letter = next(letter for letter in ascii_uppercase if all(letter != e.letter for e in alike))
    return foe


def begin(state: State, play: Play, key: str) -> None:
    for card in group_of(state.pack, key):
        add_monster(state, card)
    state.fight = Fight()
    tell(state, play, f"The party faces {', '.join(map(state.name, state.foes))}", "card", state.foes)
    play.then(NextGo())


def is_over(state: State) -> bool:
    return not state.foes or state.dungeon_over


def order_of_play(state: State) -> list[int]:
    """The sort is stable: characters before monsters, and on each side the front before the rear."""
    units: list[Unit] = [*state.party, *state.foes]
    return [unit.id for unit in sorted(units, key=lambda unit: -stats.speed(state, unit))]


def acting(state: State) -> Unit | None:
    fight = state.fight
    return state.unit(fight.order[fight.place]) if fight and 0 <= fight.place < len(fight.order) else None


class NextGo(DungeonStep):
    def resolve(self, state: State, play: Play) -> None:
        fight = state.fight
        assert fight is not None
        if unit := acting(state):
            effects.round_ends(unit, by_cards=False)
        if is_over(state):
            _end(state, play)
            return
        fight.place += 1
        if fight.place >= len(fight.order):
            fight.turn, fight.order, fight.place = fight.turn + 1, order_of_play(state), -1
            patience = state.pack.numbers["patience"]
            if 0 < patience.value < fight.turn:
                why = f"a fight of over {patience.value} turns" + ", by a stand-in rule" * bool(
                    patience.caveat
                )
                harm.stress(state, play, list(state.party), fight.turn - patience.value, why)
        elif unit := acting(state):
            play.then(*effects.round_begins(state, unit, by_cards=False), Go(unit=unit.id))
        play.then(NextGo())


def _end(state: State, play: Play) -> None:
    state.fight, state.foes = None, []
    for hero in state.party:
        hero.statuses = [status for status in hero.statuses if status.by_cards]
        hero.stunned = hero.shaken_off = False
    play.log("The fight is over" if state.party else "The whole party is dead")


def group_value(units: list[Unit]) -> str:
    return "+".join(str(unit.id) for unit in units)


class Go(DungeonStep):
    unit: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.unit(self.unit)
        if not isinstance(hero, Hero) or hero.stunned or is_over(state):
            return None
        offers, given, labels = [], {"hero": hero.id}, state.pack.ability_labels(hero.card)
        for slot in hero.abilities:
            card = state.ability(hero, slot)
            groups = ranks.targets(state, hero, card)
            odds = f"{card.chance}%" if card.sides else ""
            target = one(
                "target", "Target", [Choice(group_value(each), state.names(each), odds) for each in groups]
            )
            why_not = ranks.why_not(state, hero, card)
            offers.append(
                Offer(
                    UseAbility,
                    labels[slot],
                    [target],
                    str(slot),
                    given | {"slot": slot},
                    why_not,
                    bool(groups),
                )
            )
        at = ranks.index(state, hero)
        beside = [
            Choice(str(other.id), state.name(other))
            for n, other in enumerate(state.party)
            if abs(n - at) == 1
        ]
        alone = None if beside else "Nobody is left to swap with."
        offers.append(Offer(Swap, "Swap", [one("target", "With", beside)], given=given, blocked=alone))
        offers += [Offer(Pass, "Pass", given=given), *items.offers(state, hero, Go(unit=hero.id))]
        return Prompt((hero.seat,), f"play {state.name(hero)}", offers, face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        unit = state.unit(self.unit)
        if unit is None or is_over(state):
            return
        unit.shaken_off, unit.stunned = unit.stunned, False
        if unit.shaken_off:
            tell(state, play, f"{state.name(unit)} is stunned, and loses this go", "miss", [unit], "Stunned")
        else:
            monsters.act(state, play, unit)


class HeroAction(HeroCommand):
    def actor(self, state: State) -> Hero:
        hero = state.hero(self.hero)
        hero.shaken_off = False
        return hero


class UseAbility(HeroAction):
    verb = "use_ability"
    slot: int
    target: str

    def apply(self, state: State, play: Play) -> None:
        hero = self.actor(state)
        hero.favourite = self.slot
        attacks.use(state, play, hero, self.slot, state.living([int(id) for id in self.target.split("+")]))


class Swap(HeroAction):
    verb = "swap"
    target: int

    def apply(self, state: State, play: Play) -> None:
        hero, other = self.actor(state), state.hero(self.target)
        ranks.move(state, hero, ranks.index(state, other) - ranks.index(state, hero))
        tell(
            state, play, f"{state.name(hero)} swaps with {state.name(other)}", "status", [hero, other], "Swap"
        )


class Pass(HeroAction):
    verb = "pass"

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{state.name(self.actor(state))} passes")
