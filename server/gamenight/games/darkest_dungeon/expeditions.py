"""The campaign: camp, a dungeon, and what comes of it."""

from gamenight.engine import Command, Names, Offer, Play, Prompt, counted, within
from gamenight.games.darkest_dungeon import deck, party, shop, stats
from gamenight.games.darkest_dungeon.cards import LEVELS
from gamenight.games.darkest_dungeon.dungeon import Explore
from gamenight.games.darkest_dungeon.state import BRIGHTEST, DungeonStep, Phase, State
from gamenight.games.darkest_dungeon.vocabulary import RANKS


def dungeon_name(level: int) -> str:
    return "the Darkest Dungeon" if level == LEVELS else f"dungeon {level}"


def make_camp(state: State, play: Play) -> None:
    state.phase, state.torch, state.deck, state.seen, state.boss_slain = Phase.CAMP, BRIGHTEST, [], [], False
    party.fill(state, play)
    for hero in state.party:
        hero.statuses, hero.stress, hero.trait = [], 0, None
        hero.tested = hero.prepared = hero.stunned = False
        hero.hp = stats.max_hp(state, hero)
    _share(state, play)
    shop.open_shop(state, play)
    play.then(Camp())


def _share(state: State, play: Play) -> None:
    """Evenly, from the front. The players can pass coins on as they wish."""
    if state.hoard:
        each, over = divmod(state.hoard, len(state.party))
        for place, hero in enumerate(state.party):
            hero.coins = within(hero.coins + each + (place < over))
        play.log(f"The party shares {counted(state.hoard, 'coin')}")
        state.hoard = 0


class Camp(DungeonStep):
    def prompt(self, state: State, names: Names) -> Prompt:
        question = "Is everyone ready? The party, its abilities and its shopping are final once it enters."
        enter = Offer(
            Enter, f"Enter {dungeon_name(state.level)}", confirm=question if state.seats[1:] else None
        )
        return Prompt(state.everyone, "choose the party, and shop", [enter], face_up=True)


class Enter(Command[State]):
    verb = "enter"

    def apply(self, state: State, play: Play) -> None:
        play.close_undo()
        state.phase, state.shop = Phase.BETWEEN_CARDS, []
        state.deck = deck.build(state, play) if state.options.deck == "app" else []
        for hero in state.party:
            hero.veteran = True
        cards = deck.RECIPES[state.level].drawn
        play.log(f"The party lights the Torch and enters {dungeon_name(state.level)}, of {cards} cards")
        play.then(Explore(), Homecoming())


def _verdict(state: State) -> str | None:
    if state.boss_slain and state.level == LEVELS:
        return "won"
    return "lost" if not state.party and len(state.reserves) < RANKS else None


class Homecoming(DungeonStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not state.dungeon_over or _verdict(state):
            return None
        if state.boss_slain:
            return Prompt(state.everyone, "make camp", [Offer(ReturnToCamp, "Make camp")], face_up=True)
        offers = [
            Offer(ReturnToCamp, "Try again with the reserves"),
            Offer(GiveUp, "Give up", confirm="End the campaign as lost?"),
        ]
        return Prompt(state.everyone, "try again, or give up", offers, face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        state.outcome = _verdict(state)
        if state.outcome == "won":
            play.log("The fifth boss is dead, and the campaign is won")
        elif state.outcome:
            play.log(
                f"With {counted(len(state.reserves), 'reserve')} left for a new party, the campaign is lost"
            )
        else:
            # The host has brought somebody back.
            play.then(Explore(), Homecoming())


class ReturnToCamp(Command[State]):
    verb = "make_camp"

    def apply(self, state: State, play: Play) -> None:
        if state.boss_slain:
            state.level += 1
            play.log(f"The party heals, and reaches level {state.level}")
        else:
            play.log(
                f"The reserves will try {dungeon_name(state.level)} again. The coins are lost with the dead"
            )
            state.hoard = 0
            for hero in state.fallen:
                hero.coins = 0
        make_camp(state, play)


class GiveUp(Command[State]):
    verb = "give_up"

    def apply(self, state: State, play: Play) -> None:
        state.outcome = "lost"
        play.log("The party gives up, and the campaign is lost")
