"""Using an ability: one roll decides both hit and damage, for all of its targets."""

from gamenight.engine import EntryKey, Fork, Play, _, joined
from gamenight.games.darkest_dungeon.pack.card_text import as_rolled, to_hit
from gamenight.games.darkest_dungeon.pack.entries import Ability
from gamenight.games.darkest_dungeon.rules.cards import effects
from gamenight.games.darkest_dungeon.rules.combat import damage
from gamenight.games.darkest_dungeon.rules.combat.dodge import DodgeRoll
from gamenight.games.darkest_dungeon.rules.table import played_cards
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, ShownDie, log_beat
from gamenight.games.darkest_dungeon.rules.table.dice import DieRoll, RollRequest
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import DungeonStep, Hero, State, Unit


def use(state: State, play: Play, user: Unit, slot: int, targets: list[Unit]) -> None:
    ability, ids = state.ability(user, slot), [target.id for target in targets]
    name = state.name(user)
    # With the app's dice the monsters act within the same tap, and would hide the character's card at once.
    if isinstance(user, Hero) or state.real_dice:
        played_cards.show(state, EntryKey("abilities", ability.id))
    if ids == [user.id]:
        play.log(_("{unit} uses {ability}", unit=name, ability=ability.name))
    elif state.is_party(targets):
        play.log(_("{unit} uses {ability} on the party", unit=name, ability=ability.name))
    else:
        play.log(
            _(
                "{unit} uses {ability} on {targets}",
                unit=name,
                ability=ability.name,
                targets=state.names(targets),
            )
        )
    if ability.sides:
        play.then(AbilityRoll(user=user.id, ability=ability.id, targets=ids))
    else:
        play.then(*effects.of_card(state, ability, list(ability.clauses), user, ids))


class AbilityRoll(DieRoll):
    saved_as = "Strike"
    topic = Topic.ABILITY_ROLL
    user: int
    ability: str
    targets: list[int]

    def request(self, state: State) -> RollRequest | None:
        user, card = state.unit(self.user), state.pack.abilities[self.ability]
        if not (user and card.sides and state.fight and state.living(self.targets)):
            return None
        task = _("roll a d{sides} for {unit}", sides=card.sides, unit=state.name(user))
        return RollRequest(user, card.sides, task, joined([card.name, to_hit(card)], ": "), card.hits)

    def rolled(self, result: int, state: State, play: Play) -> None:
        card = state.pack.abilities[self.ability]
        if not card.wounds:
            self._help(card, result, state, play)
        elif result in card.hits:
            self._hit(card, result, state, play)
        else:
            damage.miss(state, play, card, result, state.living(self.targets), state.unit(self.user))

    def _hit(self, card: Ability, result: int, state: State, play: Play) -> None:
        assert state.fight is not None
        if state.real_dice:
            play.log(_("{ability} lands: {roll}", ability=card.name, roll=as_rolled(card, result)))
        state.fight.landed = False
        hits = [
            DodgeRoll(user=self.user, ability=card.id, target=target.id, roll=result)
            for target in state.living(self.targets)
        ]
        play.then(Fork.of(*hits), AfterHits(user=self.user, ability=card.id))

    def _help(self, card: Ability, result: int, state: State, play: Play) -> None:
        """On the user's own side, the die only says whether the ability works."""
        targets = state.living(self.targets)
        roll, dice = as_rolled(card, result), [ShownDie(card.sides, result)]
        if result in card.hits:
            said = _("{ability} works: {roll}", ability=card.name, roll=roll)
            log_beat(state, play, said, Mood.STATUS, targets, actor=self.user, dice=dice)
            play.then(*effects.of_card(state, card, list(card.clauses), state.unit(self.user), self.targets))
        else:
            said = _("{ability} fails: {roll}", ability=card.name, roll=roll)
            log_beat(state, play, said, Mood.MISS, targets, _("Fails"), self.user, dice)


class AfterHits(DungeonStep):
    """What an attack does once, however many it hit. If all of them dodged, the attacker's go is over."""

    saved_as = "FollowThrough"
    user: int
    ability: str

    def resolve(self, state: State, play: Play) -> None:
        card = state.pack.abilities[self.ability]
        if state.fight and state.fight.landed and (user := state.unit(self.user)):
            once = [clause for clause in card.clauses if not clause.is_for_each_target]
            play.then(*effects.of_card(state, card, once, user, []))
