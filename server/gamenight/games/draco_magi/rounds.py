"""A match's rounds: lay the battlefields, deal, command, fight. These steps are the base game's."""

from gamenight.engine import Choice, Command, Field, Names, Offer, Play, Prompt, counted, one
from gamenight.games.draco_magi import armies, battlefields
from gamenight.games.draco_magi.battle import Battle, Battlefield, Gem, Site, Stage
from gamenight.games.draco_magi.dragons import Faction
from gamenight.games.draco_magi.melee import NextMelee
from gamenight.games.draco_magi.placing import CommandDragons
from gamenight.games.draco_magi.state import DracoStep, State

HAND = 8
NO_GEM = "none"

_SITES = [Choice(site, "Any other battlefield" if site is Site.OTHER else site.label) for site in Site]
_GEMS = [*(Choice(gem.value, gem.title()) for gem in Gem), Choice(NO_GEM, "No gem")]


def begin_match(state: State, play: Play) -> None:
    mustered = {faction: armies.muster(state, play, faction) for faction in Faction}
    state.battle = Battle(armies=mustered, fields=[Battlefield(number=n) for n in (1, 2, 3)])
    play.then(LayBattlefields())


def card_of(field: Battlefield) -> list[Field]:
    return [
        one("site", "Battlefield", _SITES, field.site.value),
        one("gem", "Gem", _GEMS, field.gem or NO_GEM),
    ]


class SetBattlefield(Command[State]):
    field: int
    site: Site
    gem: str

    def apply(self, state: State, play: Play) -> None:
        field = state.in_play.field(self.field)
        before = [(piece, battlefields.is_active(piece, field)) for piece in field.pieces]
        field.laid, field.site, field.gem = True, self.site, None if self.gem == NO_GEM else Gem(self.gem)
        play.log(
            f"The gem of {field.name} is {field.gem}" if field.gem else f"There is no gem at {field.name}"
        )
        for piece, was in before:
            battlefields.tell_switch(play, piece, field, was)


class LayBattlefields(DracoStep):
    def prompt(self, state: State, names: Names) -> Prompt:
        battle = state.in_play
        if field := next((field for field in battle.fields if not field.laid), None):
            offer = Offer(Lay, "Lay it", card_of(field), str(field.number), {"field": field.number})
            return Prompt(state.everyone, f"turn up battlefield {field.number}", [offer], face_up=True)
        deal = "Deal" if state.options.deals else "Draw 8"
        offers = [
            Offer(Deal, f"{deal}: {state.who(first, names)} starts", (), first, {"first": first})
            for first in ([battle.first.rival] if battle.first else Faction)
        ]
        task = f"begin round {battle.round}" + ": the older player starts" * (not battle.first)
        return Prompt(state.everyone, task, offers, face_up=True)


class Lay(SetBattlefield):
    verb = "lay_battlefield"

    def apply(self, state: State, play: Play) -> None:
        state.give_id(state.in_play.field(self.field))
        super().apply(state, play)
        play.then(LayBattlefields())


class Deal(Command[State]):
    verb = "deal"
    first: Faction

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        play.close_undo()
        battle.stage, battle.first = Stage.COMMAND, self.first
        play.log(f"Round {battle.round}: {state.who(self.first, play.names)} starts")
        for faction in Faction:
            armies.draw(state, play, faction, HAND)
        play.then(CommandDragons(next=self.first), NextMelee(), RoundEnds(), LayBattlefields())


class RoundEnds(DracoStep):
    def resolve(self, state: State, play: Play) -> None:
        battle = state.in_play
        for field in battle.fields:
            field.fought = field.frozen = False
            for guest in [p for side, stack in field.stacks.items() for p in stack if p.owner is not side]:
                play.log(f"{guest.name} is collected from {field.name}")
                battlefields.discard(battle, play, guest, field, defeated=False)
        for faction, army in battle.armies.items():
            if army.hand:
                unplayed = counted(len(army.hand), "unplayed dragon")
                play.log(f"{state.who(faction, play.names)} discards {unplayed}, face down")
            army.unseen, army.hand, army.lost, army.passed = army.unseen + army.hand, [], 0, False
        battle.round, battle.stage, battle.reminders = battle.round + 1, Stage.LAYING, []
