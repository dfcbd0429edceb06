"""A match's rounds: lay the battlefields, deal, command, fight, and clear up."""

from gamenight.engine import Command, Names, Offer, Play, Prompt, _, ngettext
from gamenight.games.draco_magi.rules.base_game import hands
from gamenight.games.draco_magi.rules.base_game.battlefield_cards import SetBattlefield, card_of
from gamenight.games.draco_magi.rules.base_game.command_dragons import CommandDragons
from gamenight.games.draco_magi.rules.base_game.dragon_melee import NextMelee
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.rules.dragons import shadow
from gamenight.games.draco_magi.rules.setup.deck_building import starting_army
from gamenight.games.draco_magi.state import Battle, DracoStep, Stage, State

HAND = 8


def begin_match(state: State, play: Play) -> None:
    armies = {faction: starting_army(state, play, faction) for faction in Faction}
    state.battle = Battle(armies=armies, fields=[Battlefield(number=number) for number in (1, 2, 3)])
    play.then(LayBattlefields())


class LayBattlefields(DracoStep):
    """Once all three lie there, it asks who starts."""

    def prompt(self, state: State, names: Names) -> Prompt:
        battle = state.in_play
        if battlefield := next((each for each in battle.fields if not each.laid), None):
            number = battlefield.number
            fields = card_of(battlefield, state.pack)
            offer = Offer(Lay, _("Lay it"), fields, str(number), {"field": number}, data=number)
            task = _("turn up battlefield {number}", number=number)
            return Prompt(state.everyone, task, [offer], face_up=True, topic="lay_battlefield")
        if battle.first:
            task = _("begin round {round}", round=battle.round)
            offers = [_deal(state, names, battle.first.rival)]
        else:
            task = _("begin round {round}: the older player starts", round=battle.round)
            offers = [_deal(state, names, first) for first in Faction]
        return Prompt(state.everyone, task, offers, face_up=True, topic="begin_round")


def _deal(state: State, names: Names, first: Faction) -> Offer:
    player = state.who(first, names)
    if state.options.deals:
        label = _("Deal: {player} starts", player=player)
    else:
        label = _("Draw 8: {player} starts", player=player)
    return Offer(Deal, label, about=first, given={"first": first})


class Lay(SetBattlefield):
    verb = "lay_battlefield"

    def apply(self, state: State, play: Play) -> None:
        state.give_id(state.in_play.battlefield(self.field))
        super().apply(state, play)
        play.then(LayBattlefields())


class Deal(Command[State]):
    verb = "deal"
    first: Faction

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        play.close_undo()
        battle.stage, battle.first = Stage.COMMAND, self.first
        player = state.who(self.first, play.names)
        play.log(_("Round {round}: {player} starts", round=battle.round, player=player))
        for faction in Faction:
            hands.draw(state, play, faction, HAND)
        play.then(CommandDragons(next=self.first), NextMelee(), RoundEnds(), LayBattlefields())


class RoundEnds(DracoStep):
    def resolve(self, state: State, play: Play) -> None:
        battle = state.in_play
        for battlefield in battle.fields:
            battlefield.fought = battlefield.frozen = False
            shadow.collect(battle, play, battlefield)
        for faction, army in battle.armies.items():
            _discard_the_hand(state, play, faction)
            army.lost, army.passed = 0, False
        battle.round += 1
        battle.stage, battle.reminders = Stage.LAYING, []


def _discard_the_hand(state: State, play: Play, faction: Faction) -> None:
    army = state.in_play.armies[faction]
    if army.hand:
        play.log(
            ngettext(
                "{player} discards {count} unplayed dragon, face down",
                "{player} discards {count} unplayed dragons, face down",
                len(army.hand),
                player=state.who(faction, play.names),
            )
        )
    army.unseen += army.hand
    army.hand = []
