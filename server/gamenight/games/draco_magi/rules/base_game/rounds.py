"""A match's rounds: lay the battlefields, deal, command, fight, and clear up."""

from functools import lru_cache

from gamenight.engine import Choice, Command, Field, Names, Offer, Play, Prompt, _, ngettext, one
from gamenight.games.draco_magi.pack.entries import DracoPack
from gamenight.games.draco_magi.pack.faces import battlefield_faces
from gamenight.games.draco_magi.rules.base_game import hands
from gamenight.games.draco_magi.rules.base_game.command_dragons import CommandDragons
from gamenight.games.draco_magi.rules.base_game.dragon_melee import NextMelee
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Gem, Site
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.rules.dragons import shadow
from gamenight.games.draco_magi.rules.dragons.citrine_forest_ice_ruby import is_on, log_switch
from gamenight.games.draco_magi.rules.setup.deck_building import starting_army
from gamenight.games.draco_magi.state import Battle, DracoStep, Stage, State

HAND = 8
NO_GEM = "none"

_SITES = [Choice(site, _("Any other battlefield") if site is Site.OTHER else site.label) for site in Site]
_SITE_IDS = frozenset(Site)
_GEMS = [*(Choice(gem.value, gem.label, data=gem) for gem in Gem), Choice(NO_GEM, _("No gem"))]


def begin_match(state: State, play: Play) -> None:
    armies = {faction: starting_army(state, play, faction) for faction in Faction}
    state.battle = Battle(armies=armies, fields=[Battlefield(number=number) for number in (1, 2, 3)])
    play.then(LayBattlefields())


def card_of(battlefield: Battlefield, pack: DracoPack | None = None) -> list[Field]:
    """The form for what a real battlefield card shows. With a pack, its entries are among the choices."""
    sites = _sites(pack) if pack else _SITES
    is_listed = any(choice.value == battlefield.card for choice in sites)
    return [
        one("site", _("Battlefield"), sites, battlefield.card if is_listed else battlefield.site.value),
        one("gem", _("Gem"), _GEMS, battlefield.gem or NO_GEM),
    ]


@lru_cache(maxsize=64)
def _sites(pack: DracoPack) -> list[Choice]:
    entered = battlefield_faces(pack).values()
    return [*_SITES, *(Choice(face.id, face.name) for face in entered if face.id not in _SITE_IDS)]


def follow_card(battlefield: Battlefield, pack: DracoPack) -> None:
    """Its name and its ruling are those of its entry."""
    if entry := pack.battlefields.get(battlefield.card):
        battlefield.site, battlefield.title = entry.site, str(entry.name) if entry.is_named else ""


class SetBattlefield(Command[State]):
    field: int
    site: str
    """A `Site`, or the id of an entry."""
    gem: str

    def apply(self, state: State, play: Play) -> None:
        battlefield = state.in_play.battlefield(self.field)
        was_on = {piece.id: is_on(piece, battlefield) for piece in battlefield.pieces}
        was, is_site = battlefield.entry_id, self.site in _SITE_IDS
        battlefield.laid = True
        battlefield.site = Site(self.site) if is_site else Site.OTHER
        battlefield.card, battlefield.title = "" if is_site else self.site, ""
        follow_card(battlefield, state.pack)
        face = battlefield_faces(state.pack).get(battlefield.entry_id)
        shown = face.card.shown if face and face.id != was else None
        battlefield.gem = gem = None if self.gem == NO_GEM else Gem(self.gem)
        if gem:
            play.log(
                _("The gem of {battlefield} is {colour}", battlefield=battlefield.name, colour=gem.colour),
                event=shown,
            )
        else:
            play.log(_("There is no gem at {battlefield}", battlefield=battlefield.name), event=shown)
        for piece in battlefield.pieces:
            log_switch(play, piece, battlefield, was_on[piece.id])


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
