"""Spawning Darkbringer's enemies, running their scripts, and applying what comes of them."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import (
    BY,
    Choice,
    Command,
    Field,
    Kind,
    Names,
    Offer,
    Play,
    Prompt,
    amend,
    moved,
    one,
    within,
)
from gamenight.games.massive_darkness.pack.darkbringer import MOBS, Species
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.rules.combat import wounds as enemies
from gamenight.games.massive_darkness.rules.darkbringer_enemies.scripts import (
    BESTIARY,
    Answer,
    Asker,
    Deed,
    Unanswered,
)
from gamenight.games.massive_darkness.rules.enemies import spawning
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change, knock_out
from gamenight.games.massive_darkness.state import Breed, Enemy, Phase, QuestStep, State


class SpawnKnown(Command[State]):
    verb = "spawn_known"
    kind = Kind.TRACK
    card: str

    def apply(self, state: State, play: Play) -> None:
        card = state.pack.enemies[self.card]
        spawn = spawning.spawn_mob if card.species in MOBS else spawning.spawn_roaming
        spawn(state, play, card.species.value, card.health).card = card.id


class Questions(QuestStep):
    interrupts = True
    enemy: int
    activating: bool
    answers: dict[str, Answer] = {}  # noqa: RUF012

    def run(self, state: State) -> tuple[Asker, Deed] | None:
        """None if the enemy has left the board meanwhile."""
        for enemy in [enemy for enemy in state.quest.enemies if enemy.id == self.enemy]:
            ask = Asker(state, enemy, self.answers)
            beast = BESTIARY[ask.card.species]
            script = beast.activation if self.activating else beast.ability
            assert script is not None
            return ask, script(ask)
        return None

    def prompt(self, state: State, names: Names) -> Prompt | None:
        try:
            self.run(state)
        except Unanswered as open:
            offer = Offer(
                Reply,
                "Answer",
                [open.question],
                given={"asked": self, "topic": open.topic, "question": open.question},
            )
            name = next(enemy.name for enemy in state.quest.enemies if enemy.id == self.enemy)
            return Prompt(state.everyone, f"answer for {name}", [offer], face_up=True)
        return None

    def resolve(self, state: State, play: Play) -> None:
        if finished := self.run(state):
            ask, deed = finished
            for which in ("power", "rider"):
                if which in self.answers:
                    name = f"{ask.card.name}: {'its activation' if which == 'power' else 'its ability'}"
                    amend(
                        state, f"readings.{ask.card.id}-{which}", {"name": name, "value": self.answers[which]}
                    )
                    play.log(f"{name} has the number {self.answers[which]}, which is remembered")
            ask.enemy.activated |= self.activating and not deed.waits
            _apply(state, play, ask.enemy, deed)


class Reply(Command[State]):
    verb = "answer"
    asked: Questions
    topic: str
    question: Field
    answer: Answer

    def apply(self, state: State, play: Play) -> None:
        answers = {**self.asked.answers, self.topic: self.answer}
        given = self.answer if isinstance(self.answer, list) else [self.answer]
        play.log(f"{self.question.label} {', '.join(map(self.question.label_of, given))}")
        play.then(Questions(enemy=self.asked.enemy, activating=self.asked.activating, answers=answers))


def _apply(state: State, play: Play, enemy: Enemy, deed: Deed) -> None:
    quest = state.quest
    quest.instruction = f"{enemy.name}: {deed.words}"
    play.log(quest.instruction)
    enemy.tokens = within(enemy.tokens + deed.takes_tokens)
    quest.next_mob_rests |= deed.spawns
    for hero, wounds in deed.wounds:
        if wounds:
            change(state, play, hero, Counter.HEALTH, -wounds, enemy.name)
    for other in quest.enemies:
        other.wounds = max(0, other.wounds - deed.heals)
    if deed.knocks_out:
        knock_out(state, play, deed.knocks_out)
        spawning.take_off(state, play, enemy)
    if deed.own_wounds:
        enemies.wound(state, play, enemy, deed.own_wounds, enemies.NOBODY)


class Activate(enemies.EnemyCommand):
    verb = "activate_monster"
    waits = True

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{self.target(state).name} activates")
        play.then(Questions(enemy=self.enemy, activating=True))


class UseAbility(enemies.EnemyCommand):
    verb = "monster_ability"
    waits = True

    def apply(self, state: State, play: Play) -> None:
        play.log(f"The ability of {self.target(state).name} is rolled")
        play.then(Questions(enemy=self.enemy, activating=False))


class AdjustTokens(enemies.EnemyCommand):
    verb = "adjust_monster"
    by: int

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        old, enemy.tokens = enemy.tokens, within(enemy.tokens + self.by)
        play.log(f"{enemy.name}: {moved('tokens', old, enemy.tokens)}")


@lru_cache(maxsize=64)
def _cards(pack: DarknessPack, mobs: bool) -> list[Field]:
    cards = sorted(pack.enemies.values(), key=lambda card: (list(Species).index(card.species), card.health))
    return [one("card", "Card", [Choice(c.id, c.name) for c in cards if (c.species in MOBS) == mobs])]


def _why_not_activate(state: State, enemy: Enemy) -> str | None:
    quest, species = state.quest, state.pack.enemies[enemy.card or ""].species
    if quest.phase is not Phase.ENEMY:
        return "Enemies activate in the Enemy Phase."
    if enemy.activated:
        return f"{enemy.name} has activated this round."
    others = [
        state.pack.enemies[e.card].species
        for e in quest.enemies
        if e.card and e.breed is Breed.ROAMING and not e.activated
    ]
    return "Buer activates last." if species is Species.BUER and set(others) != {species} else None


def offers(state: State) -> Iterator[Offer]:
    full, cultists_first = spawning.why_not_spawn(state)
    yield Offer(SpawnKnown, "Spawn a Darkbringer monster", _cards(state.pack, False), "monster", blocked=full)
    why_not = full or cultists_first
    yield Offer(
        SpawnKnown,
        "Spawn a Darkbringer Mob",
        _cards(state.pack, True),
        "mob",
        blocked=why_not,
        forceable=not full,
    )
    for enemy in [enemy for enemy in state.quest.enemies if enemy.card and not state.quest.lair]:
        species, about, given = (
            state.pack.enemies[enemy.card or ""].species,
            str(enemy.id),
            {"enemy": enemy.id},
        )
        beast = BESTIARY[species]
        if beast.activation:
            yield Offer(
                Activate, f"Activate {enemy.name}", (), about, given, _why_not_activate(state, enemy), True
            )
        if beast.ability:
            yield Offer(UseAbility, beast.trigger, (), about, given)
        if species in (Species.GRYPHON, Species.VALKYRIE):
            yield Offer(AdjustTokens, f"Tokens on {enemy.name}", BY, about, given)
