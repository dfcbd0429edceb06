"""The campaign: camp, a dungeon, and camp again one level higher. The fifth boss wins it.

The rule text does not cover a wipe. Four reserves may try again, and with fewer the campaign is lost.
"""

from gamenight.engine import Command, Names, Offer, Play, Prompt, _, ngettext
from gamenight.games.darkest_dungeon.pack.entries import LEVELS
from gamenight.games.darkest_dungeon.pack.vocabulary import RANKS
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from gamenight.games.darkest_dungeon.rules.end_of_expedition import recovery, replacements
from gamenight.games.darkest_dungeon.rules.exploration.flipping import Explore
from gamenight.games.darkest_dungeon.rules.preparation import shop
from gamenight.games.darkest_dungeon.rules.table import big_moments
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import BRIGHTEST, LOST, WON, DungeonStep, Phase, State


def dungeon_name(level: int) -> str:
    return _("the Darkest Dungeon") if level == LEVELS else _("dungeon {level}", level=level)


def make_camp(state: State, play: Play) -> None:
    state.phase, state.torch = Phase.CAMP, BRIGHTEST
    state.deck, state.seen, state.played, state.boss_slain = [], [], [], False
    replacements.fill_party(state, play)
    recovery.heal_party(state)
    recovery.share_hoard(state, play)
    for hero in state.party:
        hero.prepared = False
    shop.open_shop(state, play)
    play.then(Camp())


class Camp(DungeonStep):
    def prompt(self, state: State, names: Names) -> Prompt:
        question = _("Is everyone ready? The party, its abilities and its shopping are final once it enters.")
        label = _("Enter {dungeon}", dungeon=dungeon_name(state.level))
        enter = Offer(Enter, label, confirm=question if len(state.playing) > 1 else None)
        return Prompt(
            state.everyone, _("choose the party, and shop"), [enter], face_up=True, topic=Topic.PREPARE
        )


class Enter(Command[State]):
    verb = "enter"

    def apply(self, state: State, play: Play) -> None:
        play.close_undo()
        state.phase, state.shop = Phase.BETWEEN_CARDS, []
        state.absent, state.revived_after_wipe = list(state.sitting_out), False
        state.deck = deck.build(state, play) if state.options.deck == "app" else []
        for hero in state.party:
            hero.veteran = True
        play.log(
            ngettext(
                "The party lights the Torch and enters {dungeon}, of {count} card",
                "The party lights the Torch and enters {dungeon}, of {count} cards",
                deck.RECIPES[state.level].drawn,
                dungeon=dungeon_name(state.level),
            ),
            highlight=big_moments.entering(state),
        )
        play.then(Explore(), EndOfExpedition())


def _outcome(state: State) -> str | None:
    if state.boss_slain and state.level == LEVELS:
        return WON
    if not state.party and len(state.reserves) < RANKS:
        return LOST
    return None


class EndOfExpedition(DungeonStep):
    saved_as = "Homecoming"

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not state.dungeon_over or _outcome(state):
            return None
        if state.boss_slain:
            offers = [Offer(ReturnToCamp, _("Make camp"))]
            return Prompt(state.everyone, _("make camp"), offers, face_up=True, topic=Topic.MAKE_CAMP)
        offers = [
            Offer(ReturnToCamp, _("Try again with the reserves")),
            Offer(GiveUp, _("Give up"), confirm=_("End the campaign as lost?")),
        ]
        return Prompt(state.everyone, _("try again, or give up"), offers, face_up=True, topic=Topic.TRY_AGAIN)

    def resolve(self, state: State, play: Play) -> None:
        state.outcome = _outcome(state)
        if state.outcome == WON:
            play.log(_("The fifth boss is dead, and the campaign is won"), highlight=big_moments.VICTORY)
        elif state.outcome == LOST:
            play.log(
                ngettext(
                    "With {count} reserve left for a new party, the campaign is lost",
                    "With {count} reserves left for a new party, the campaign is lost",
                    len(state.reserves),
                ),
                highlight=big_moments.DEFEAT,
            )
        else:
            # The host has brought somebody back.
            play.then(Explore(), EndOfExpedition())


class ReturnToCamp(Command[State]):
    verb = "make_camp"

    def apply(self, state: State, play: Play) -> None:
        if state.boss_slain:
            state.level += 1
            play.log(_("The party heals, and reaches level {level}", level=state.level))
        else:
            dungeon = dungeon_name(state.level)
            play.log(
                _("The reserves will try {dungeon} again. The coins are lost with the dead", dungeon=dungeon)
            )
            state.hoard = 0
            for hero in state.fallen:
                hero.coins = 0
        make_camp(state, play)


class GiveUp(Command[State]):
    verb = "give_up"

    def apply(self, state: State, play: Play) -> None:
        state.outcome = LOST
        play.log(_("The party gives up, and the campaign is lost"), highlight=big_moments.DEFEAT)
