"""Final Judgement: Hades seizes the hero with the most Judgement, and cannot be touched that round.

Each other hero brings a Lingering Soul. If one is left as the round ends, the quest is lost.
"""

from gamenight.engine import Choice, Command, Names, Offer, Play, Prompt, _, joined, ngettext, one
from gamenight.games.massive_darkness.pack.darkbringer import JUDGEMENT
from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect, Timing
from gamenight.games.massive_darkness.pack.pools import Colour
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.heroes.naming import numbered
from gamenight.games.massive_darkness.rules.quests.progress import BeforeSeizure
from gamenight.games.massive_darkness.rules.rounds.boss_track import boss_space
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, Hero, QuestStep, State, hades_progress

SOUL_HEALTH = 5
SOUL_DEFENCE = {Colour.BLACK: 1}
"""The rules' "Defense die" shows claws, which only the black one has."""
WOUND_FOR_A_CLAW = Ability(Timing.COMBAT, 1, AbilityEffect.WOUND_HERO)
"""Of Hades, and of his Lingering Souls."""


def is_due(state: State) -> bool:
    return state.quest.fight is not None and boss_space(state) == JUDGEMENT


def most_judged(state: State) -> list[Hero]:
    most = max(hero.judgement for hero in state.heroes)
    return [hero for hero in state.heroes if hero.judgement == most]


def souls_left(state: State) -> int:
    return sum(enemy.kind is EnemyKind.SOUL for enemy in state.quest.enemies)


def begin(state: State, play: Play) -> None:
    hades_progress(state).final = True
    play.log(_("Final Judgement: Hades cannot be touched, and does not activate"))
    play.then(Seizure())


def call_off(state: State, play: Play) -> None:
    quest, progress = state.quest, hades_progress(state)
    quest.enemies = [enemy for enemy in quest.enemies if enemy.kind is not EnemyKind.SOUL]
    play.log(_("Final Judgement is called off, and its Souls are removed"))
    if progress.seized:
        hero = state.hero(progress.seized)
        if not hero.ko:
            hero.health = min(progress.had.health, hero.max_health)
        hero.judgement, hero.done = progress.had.judgement, False
        play.log(
            _(
                "{hero} has {health} Health and {judgement} Judgement again",
                hero=hero.name,
                health=hero.health,
                judgement=hero.judgement,
            )
        )
    progress.final, progress.seized, quest.instruction = False, None, ""


class Seizure(QuestStep):
    """The players settle a tie."""

    def prompt(self, state: State, names: Names) -> Prompt | None:
        tied = [Choice(str(hero.id), hero.name) for hero in most_judged(state)]
        if len(tied) == 1 or not hades_progress(state).final:
            return None
        whom = one("hero", _("They tie for most Judgement. Whom does Hades seize?"), tied)
        offer = Offer(Seize, _("Hades seizes"), [whom])
        return Prompt(state.everyone, _("choose whom Hades seizes"), [offer], face_up=True, topic="seizure")

    def resolve(self, state: State, play: Play) -> None:
        if hades_progress(state).final:
            (hero,) = most_judged(state)
            _seize(state, play, hero)


class Seize(Command[State]):
    verb = "seize"
    hero: int

    def apply(self, state: State, play: Play) -> None:
        _seize(state, play, state.hero(self.hero))


def _seize(state: State, play: Play, hero: Hero) -> None:
    """Health is set and not lost, so nothing that Wounds trigger applies. A KO'd hero is not raised to 1."""
    progress = hades_progress(state)
    progress.seized, progress.had = hero.id, BeforeSeizure(hero.health, hero.judgement)
    hero.health, hero.judgement, hero.done = min(hero.health, 1), 0, True
    sentences = [_("Put Hades and {hero} in the nearest Throne Zone.", hero=hero.name)]
    if souls := len(state.heroes) - 1:
        _add_lingering_souls(state, souls)
        sentences.append(
            ngettext(
                "Place {count} Soul in different Zones of his tile, as the booklet shows.",
                "Place {count} Souls in different Zones of his tile, as the booklet shows.",
                souls,
            )
        )
    state.quest.instruction = joined(sentences, " ")
    play.log(
        _(
            "Hades seizes {hero}: Health {health}, no Judgement, and no turn this round",
            hero=hero.name,
            health=hero.health,
        ),
        highlight=highlights.seizure(hero),
    )


def _add_lingering_souls(state: State, souls: int) -> None:
    """Ahead of Hades, so that they are listed first."""
    for place in range(souls):
        name = state.name_for(numbered(_("Lingering Soul"), place + 1))
        soul = Enemy(id=state.next_id(), name=name, kind=EnemyKind.SOUL, health=SOUL_HEALTH)
        soul.defence = SOUL_DEFENCE
        state.quest.enemies.insert(place, soul)
