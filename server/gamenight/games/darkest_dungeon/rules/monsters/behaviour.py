"""A monster's go: a d4 picks its ability, and its target is random.

An ability that it cannot use gives way to the next. With none to use it moves toward a rank where it has one,
and if there is no such rank it passes.
"""

from gamenight.engine import Play, _, joined
from gamenight.games.darkest_dungeon.pack.keys import slots_of
from gamenight.games.darkest_dungeon.rules.combat import attacks, ranks
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, log_beat
from gamenight.games.darkest_dungeon.rules.table.dice import DieRoll, RollRequest
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import State, Unit

_D4 = 4


def slots(monster: Unit) -> range:
    return slots_of(monster.card)


def slot_for(monster: Unit, d4: int) -> int:
    """Two faces for each of a monster's two abilities, and one for each of a boss's four."""
    return 1 + (d4 - 1) * len(slots(monster)) // _D4


def usable(state: State, monster: Unit) -> list[int]:
    return [
        slot for slot in slots(monster) if not ranks.why_not(state, monster, state.ability(monster, slot))
    ]


def act(state: State, play: Play, monster: Unit) -> None:
    if usable(state, monster):
        play.then(ChooseAbility(monster=monster.id))
        return
    name, place = state.name(monster), _nearest_useful_place(state, monster)
    if place is None:
        said = _("{monster} can use no ability from any rank, and passes", monster=name)
        log_beat(state, play, said, Mood.MISS, [monster], _("Passes"))
        return
    if place > ranks.index(state, monster):
        ranks.move(state, monster, 1)
        said = _("{monster} can use no ability there, and moves back", monster=name)
    else:
        ranks.move(state, monster, -1)
        said = _("{monster} can use no ability there, and moves forward", monster=name)
    log_beat(state, play, said, Mood.STATUS, [monster], _("Moves"))


def _nearest_useful_place(state: State, monster: Unit) -> int | None:
    """Forward on a tie."""
    at = ranks.index(state, monster)
    cards = [state.ability(monster, slot) for slot in slots(monster)]
    with_a_target = [card for card in cards if ranks.targets(state, monster, card)]
    for place in sorted(range(len(state.foes)), key=lambda place: (abs(place - at), place)):
        row = ranks.reordered(state.foes, monster, place)
        if any(ranks.can_use_from(state, monster, card, row) for card in with_a_target):
            return place
    return None


class ChooseAbility(DieRoll):
    topic = Topic.MONSTER_ABILITY
    monster: int
    by_the_app: bool = False
    """Whoever lets the app roll the d4 lets it pick the target too."""

    def request(self, state: State) -> RollRequest | None:
        monster = state.unit(self.monster)
        if not (monster and usable(state, monster)):
            return None
        faces = tuple(state.ability(monster, slot_for(monster, d4)).name for d4 in range(1, _D4 + 1))
        name = state.name(monster)
        task = _("roll a d4 for the ability of {monster}", monster=name)
        return RollRequest(monster, _D4, task, _("The ability of {monster}: d4", monster=name), faces=faces)

    def resolve(self, state: State, play: Play) -> None:
        self.by_the_app = True
        super().resolve(state, play)

    def rolled(self, result: int, state: State, play: Play) -> None:
        (monster,) = state.living([self.monster])
        first = slot_for(monster, result)
        slot = min(usable(state, monster), key=lambda slot: (slot - first) % len(slots(monster)))
        said = _(
            "{monster} rolls {result} on the d4: {ability}",
            monster=state.name(monster),
            result=result,
            ability=state.ability(monster, first).name,
        )
        if slot != first:
            instead = _("It cannot use that, so {ability}", ability=state.ability(monster, slot).name)
            said = joined([said, instead], ". ")
        play.log(said)
        target = ChooseTarget(monster=monster.id, slot=slot)
        if self.by_the_app:
            target.resolve(state, play)
        else:
            play.then(target)


class ChooseTarget(DieRoll):
    topic = Topic.MONSTER_TARGET
    monster: int
    slot: int

    def _choices(self, state: State) -> list[list[Unit]]:
        monster = state.unit(self.monster)
        return ranks.targets(state, monster, state.ability(monster, self.slot)) if monster else []

    def request(self, state: State) -> RollRequest | None:
        if len(choices := self._choices(state)) < 2:
            return None
        (monster,) = state.living([self.monster])
        ability = state.ability(monster, self.slot)
        task = _("roll for the target of {monster}", monster=state.name(monster))
        label = _("Target of {ability}: roll 1 to {highest}", ability=ability.name, highest=len(choices))
        return RollRequest(monster, len(choices), task, label, faces=tuple(map(state.names, choices)))

    def resolve(self, state: State, play: Play) -> None:
        if len(self._choices(state)) == 1:
            self.rolled(1, state, play)
        else:
            super().resolve(state, play)

    def rolled(self, result: int, state: State, play: Play) -> None:
        (monster,) = state.living([self.monster])
        attacks.use(state, play, monster, self.slot, self._choices(state)[result - 1])
