"""Using an ability: one roll for hit and damage, a Dodge for each character hit, then its effects."""

from gamenight.engine import Fork, Play
from gamenight.games.darkest_dungeon import effects, harm, stats
from gamenight.games.darkest_dungeon.beats import tell
from gamenight.games.darkest_dungeon.card_text import as_rolled, to_hit
from gamenight.games.darkest_dungeon.cards import Ability
from gamenight.games.darkest_dungeon.rolls import Cast, DieRoll
from gamenight.games.darkest_dungeon.state import DungeonStep, Foe, Hero, State, Unit
from gamenight.games.darkest_dungeon.vocabulary import Clause, Effect, Whom


def use(state: State, play: Play, user: Unit, slot: int, targets: list[Unit]) -> None:
    ability, ids = state.ability(user, slot), [target.id for target in targets]
    on = "" if ids == [user.id] else f" on {state.names(targets).replace('The party', 'the party', 1)}"
    play.log(f"{state.name(user)} uses {ability.name}{on}")
    if ability.sides:
        play.then(Strike(user=user.id, ability=ability.id, targets=ids))
    else:
        play.then(*effects.of_card(state, ability, list(ability.clauses), user, ids))


def _is_for_each_target(clause: Clause) -> bool:
    return clause.whom is Whom.SAME and clause.effect is not Effect.TORCH


class Strike(DieRoll):
    user: int
    ability: str
    targets: list[int]

    def cast(self, state: State) -> Cast | None:
        user, card = state.unit(self.user), state.pack.abilities[self.ability]
        if not (user and card.sides and state.fight and state.living(self.targets)):
            return None
        label = f"{card.name}: {to_hit(card)}"
        task = f"roll a {card.die} for {state.name(user)}"
        return Cast(user, card.sides, task, label, card.hits)

    def shows(self, result: int, state: State, play: Play) -> None:
        card, targets = state.pack.abilities[self.ability], state.living(self.targets)
        said, dice = as_rolled(card, result), [(card.sides, result)]
        if result not in card.hits:
            verb, badge = ("misses", "Miss") if card.wounds else ("fails", "Fails")
            tell(state, play, f"{card.name} {verb}: {said}", "miss", targets, badge, self.user, dice)
            return
        if not card.wounds:
            (user,) = state.living([self.user])
            tell(state, play, f"{card.name} works: {said}", "status", targets, "", self.user, dice)
            play.then(*effects.of_card(state, card, list(card.clauses), user, self.targets))
            return
        if state.real_dice:
            play.log(f"{card.name} lands: {said}")
        assert state.fight is not None
        state.fight.landed = False
        blows = [Blow(user=self.user, ability=card.id, target=each.id, roll=result) for each in targets]
        play.then(Fork.of(*blows), FollowThrough(user=self.user, ability=card.id))


class Blow(DieRoll):
    """A hit on one target. Only a character hit by a monster has a die to roll."""

    user: int
    ability: str
    target: int
    roll: int

    def cast(self, state: State) -> Cast | None:
        hero = state.unit(self.target)
        if (
            isinstance(hero, Hero)
            and isinstance(state.unit(self.user), Foe)
            and (numbers := stats.dodge_numbers(state, hero))
        ):
            label = f"{state.name(hero)} dodges {state.pack.abilities[self.ability].name}: d20"
            return Cast(hero, 20, f"roll a Dodge for {state.name(hero)}", label, numbers)
        return None

    def resolve(self, state: State, play: Play) -> None:
        if self.cast(state):
            super().resolve(state, play)
        else:
            self._lands(state, play, [])

    def shows(self, result: int, state: State, play: Play) -> None:
        hero, card = state.hero(self.target), state.pack.abilities[self.ability]
        if result in stats.dodge_numbers(state, hero):
            said = f"{state.name(hero)} dodges {card.name} with {result} on the d20"
            tell(
                state, play, said, "miss", [hero], "Dodge", self.user, [(card.sides, self.roll), (20, result)]
            )
        else:
            self._lands(state, play, [(20, result)])

    def _lands(self, state: State, play: Play, dodge: list[tuple[int, int]]) -> None:
        user, target, card = (
            state.unit(self.user),
            state.unit(self.target),
            state.pack.abilities[self.ability],
        )
        if not (user and target and state.fight):
            return
        state.fight.landed = True
        changes = stats.bonuses(state, user) + stats.armour(state, target)
        dealt = stats.damage(self.roll, changes)
        how = f"{card.die}: {stats.working(self.roll, changes)}" + "".join(
            f"; Dodge fails on {n}" for _, n in dodge
        )
        said = f"{card.name} hits {state.name(target)} for {dealt} ({how})"
        harm.hurt(state, play, target, dealt, said, user.id, [(card.sides, self.roll), *dodge])
        play.then(
            *effects.of_card(state, card, list(filter(_is_for_each_target, card.clauses)), user, [target.id])
        )


class FollowThrough(DungeonStep):
    """What a hit does once, however many it struck. If all of them dodged, the attacker's go is just over."""

    user: int
    ability: str

    def resolve(self, state: State, play: Play) -> None:
        card: Ability = state.pack.abilities[self.ability]
        if state.fight and state.fight.landed and (user := state.unit(self.user)):
            once = [clause for clause in card.clauses if not _is_for_each_target(clause)]
            play.then(*effects.of_card(state, card, once, user, []))
