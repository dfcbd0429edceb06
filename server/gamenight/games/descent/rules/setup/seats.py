"""From the seats to the first round."""

from collections.abc import Sequence
from typing import Any

from gamenight.engine import Command, Fork, Names, Offer, Play, Player, Prompt, Step, _, within
from gamenight.games.descent.options import DescentOptions
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.components import hero_decks
from gamenight.games.descent.rules.overlord import deck
from gamenight.games.descent.rules.overlord.holdings import UNKNOWN, Overlord
from gamenight.games.descent.rules.quests.quest import Quest
from gamenight.games.descent.rules.setup import heroes, laying
from gamenight.games.descent.rules.turns.rounds import Round
from gamenight.games.descent.state import DescentStep, State

_CLAIM_TO_OVERLORD = ("overlord", None, "hero")


def overlord_among(players: Sequence[Player]) -> Player:
    """Whoever chose it. Else a bot before a person, and last of all a seat that asked to be a hero."""
    return min(players, key=lambda player: (_CLAIM_TO_OVERLORD.index(player.role), not player.is_bot))


def setup(options: DescentOptions, players: Sequence[Player], play: Play) -> State:
    pack: DescentPack = play.pack
    overlord = overlord_among(players)
    cards = play.shuffled("overlord", pack.deck) if options.deck == "app" else [UNKNOWN] * len(pack.deck)
    conquest = within(pack.number("conquest"), 99, least=1)
    state = State(
        pack=pack,
        options=options,
        players=len(players),
        quest=Quest(conquest=conquest),
        conquest=conquest,
        overlord=Overlord(seat=overlord.seat, deck=cards),
    )
    play.log(_("{player} is the Overlord", player=play.names[overlord.seat]))
    deck.draw(state, play, min(pack.number("starting-cards"), deck.HAND_LIMIT))

    hero_decks.shuffle(state, play)
    hero_seats = [player.seat for player in players if player is not overlord]
    if len(hero_seats) == 1:
        hero_seats *= 2  # A lone hero player runs two heroes.
    laying.lay_the_quest(state, play, len(hero_seats))
    lanes: dict[int, list[Step[Any]]] = {player.seat: [GetReady(seat=player.seat)] for player in players}
    if options.heroes == "dealt":
        for seat, sheet in zip(hero_seats, play.shuffled("heroes", sorted(pack.heroes)), strict=False):
            heroes.recruit(state, play, seat, sheet)
    else:
        for seat in hero_seats:
            lanes[seat].append(heroes.ChooseHero(seat=seat))
    play.then(Fork(lanes=list(lanes.values())), Round())
    return state


class GetReady(DescentStep):
    seat: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        own = state.heroes_of(self.seat)
        if own and not any(hero.is_in_party for hero in own):
            return None
        if self.seat != state.overlord.seat:
            task = _("shop and draw skills")
        elif state.dungeon:
            task = _("read the quest")
        else:
            task = _("build the dungeon")
        offer = Offer(Ready, _("{player} is ready", player=names[self.seat]))
        return Prompt((self.seat,), task, [offer], face_up=True, topic="get_ready")


class Ready(Command[State]):
    verb = "ready"

    def apply(self, state: State, play: Play) -> None:
        play.log(_("{player} is ready", player=play.names[play.seat]))
