"""An attack on a monster that has stepped beside the hero.

Its button holds nothing up, so a quick Overlord attacks first. A player who would rather strike first can ask
for moves on a map to stop, as they do for a Guard.
"""

from collections.abc import Iterator

from gamenight.engine import Kind, Names, Offer, Play, Prompt, Subject, _
from gamenight.games.descent.pack.effects import When
from gamenight.games.descent.rules.components.figures import Hero, Monster, Opening
from gamenight.games.descent.rules.effects import moments, using
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.state import DescentStep, HeroCommand, State


def _card_for_it(state: State, hero: Hero) -> str | None:
    names = (card.name for card in state.cards_of(hero) for c in card.clauses if c.when is When.ENEMY_STEPS)
    return next(names, None)


def monster_steps(board: Board, play: Play, monster: Monster) -> None:
    """On a map."""
    state = board.state
    for hero, at in board.heroes:
        if _card_for_it(state, hero) and monster.at and at.space in board.ground.around(monster.at):
            moments.happen(state, play, hero, Opening(when=When.ENEMY_STEPS, target=monster.id))
            if hero.stops_moves:
                play.then(Alerted(hero=hero.id, monster=monster.id))


def monster_activates(state: State, monster: Monster) -> None:
    """On a real board, whether it then steps beside the hero is the players' word."""
    for hero in state.in_dungeon:
        if _card_for_it(state, hero):
            hero.openings = [Opening(when=When.ENEMY_STEPS, target=monster.id)]


class StrikeNow(using.UseCard):
    kind = Kind.FLOW


class Alerted(DescentStep):
    interrupts = True
    hero: str
    monster: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero, monster = state.hero(self.hero), state.find(self.monster)
        offers = [
            offer
            for offer in using.each_offer(state, hero, StrikeNow)
            if offer.data.target == self.monster and not offer.blocked
        ]
        if not (offers and monster and monster.wounds):
            return None
        offers.append(
            Offer(HoldBack, _("Let it go on"), (), hero.id, {"hero": hero.id, "monster": monster.id})
        )
        task = state.task_for(hero, _("attack {monster} at once, or not", monster=state.name(monster)))
        return Prompt((hero.seat,), task, offers, face_up=True, topic="alert")


class HoldBack(HeroCommand):
    verb = "hold_back"
    monster: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.openings = [opening for opening in hero.openings if opening.target != self.monster]
        play.log(_("{hero} holds back", hero=state.name(hero)))


class StopMoves(HeroCommand):
    verb = "stop_moves"
    kind = Kind.TRACK
    wanted: bool

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.stops_moves = self.wanted
        if self.wanted:
            play.log(_("A monster that steps beside {hero} will wait for an answer", hero=state.name(hero)))
        else:
            play.log(_("A monster that steps beside {hero} will not wait", hero=state.name(hero)))


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    if state.dungeon and (card := _card_for_it(state, hero)):
        if hero.stops_moves:
            label, way = _("{card}: never make monsters wait", card=card), "off"
        else:
            label, way = _("{card}: make monsters wait for my answer", card=card), "on"
        yield Offer(
            StopMoves, label, (), Subject(hero.id, way), {"hero": hero.id, "wanted": not hero.stops_moves}
        )
