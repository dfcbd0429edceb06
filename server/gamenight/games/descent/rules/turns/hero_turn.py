"""A hero's turn: refresh, declare an action, play it out, and end."""

from gamenight.engine import Choice, Fork, Names, Offer, Play, Prompt, Reason, _, all_of, one
from gamenight.games.descent.pack.effects import When
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.rules.abilities import burn_and_web
from gamenight.games.descent.rules.combat import wound_tokens
from gamenight.games.descent.rules.components import fatigue
from gamenight.games.descent.rules.components.figures import Hero, Opening, Presence, Token
from gamenight.games.descent.rules.effects import moments
from gamenight.games.descent.rules.items import gear, loot
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.movement import pits
from gamenight.games.descent.rules.orders import dodge, guard, rest
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.rules.turns import actions
from gamenight.games.descent.rules.turns.allowances import HeroAction
from gamenight.games.descent.state import DescentStep, HeroCommand, State, end_turn_of


class AwaitTurn(DescentStep):
    """Every hero is asked at once. Declaring an action claims the turn."""

    hero: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero, busy = state.hero(self.hero), None
        if hero.presence is not Presence.PLAYING:
            return None
        choices = [
            Choice(action, action.label, actions.in_words(actions.allowance(state, hero, action)))
            for action in actions.open_to(hero)
        ]
        if state.turn:
            active = state.name(state.hero(state.turn.hero))
            busy = Reason("another_hero_acts", _("It is the turn of {hero}.", hero=active))
        field = one("action", _("Action"), choices)
        offer = Offer(
            DeclareAction,
            _("Declare"),
            [field],
            hero.id,
            {"hero": hero.id},
            busy,
            confirm=_question(state, hero),
        )
        return Prompt((hero.seat,), _("take a turn"), [offer], face_up=True, topic="take_turn")


def turns_of(heroes: list[Hero]) -> Fork:
    return Fork.of(*(AwaitTurn(hero=hero.id) for hero in heroes))


def _question(state: State, hero: Hero) -> str | None:
    if excess := gear.excess(state, hero):
        items = all_of(state.pack.item(held.item).name for held in excess)
        return _("The pack is too full, so you will leave {items} behind. Go on?", items=items)
    return None


class DeclareAction(HeroCommand):
    verb = "declare"
    action: HeroAction

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        for each in state.heroes:
            each.lose_chances()
        hero.news = []
        gear.leave_excess(state, play, hero)
        state.turn = actions.allowance(state, hero, self.action)
        hero.acted, hero.shopping = True, False
        hero.add(Token.STUN, -1)
        allowance = actions.in_words(state.turn)
        if state.turn.hook:
            allowance = _("{allowance}, and one attack with the hook", allowance=allowance)
        play.log(
            _(
                "{hero} takes a turn. {action}: {allowance}",
                hero=state.name(hero),
                action=self.action.label,
                allowance=allowance,
            )
        )
        _refresh(state, play, hero)
        moments.happen(state, play, hero, Opening(when=When.TURN_START))
        moments.of_an_action(state, play, hero, self.action)
        pits.start_turn(state, play, hero)
        if hero.at and state.sheet(hero).has(HeroAbility.UNSEEN_DAMAGE):
            board = Board(state)
            state.turn.hidden_from = [
                monster.id for monster, _at in board.monsters if not board.distance(monster, hero.at)
            ]
        reactions.open_window(state, play, hero, None)
        burn_and_web.shake_off(play, hero)
        play.then(Acting(hero=hero.id))


def _refresh(state: State, play: Play, hero: Hero) -> None:
    for held in hero.gear:
        held.exhausted = False
    hero.armor_till_next_turn = 0
    rest.start_turn(state, play, hero)
    dodge.start_turn(hero)
    guard.start_turn(state, hero)
    healed = state.sheet(hero).has(HeroAbility.SELF_HEALING)
    if healed and not wound_tokens.is_unhurt(state, hero):
        wound_tokens.heal(state, play, hero, healed)
    fatigue.recover(state, play, hero, HeroAbility.FATIGUE_EACH_TURN)


class Acting(DescentStep):
    hero: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.hero(self.hero)
        if not state.turn_of(hero):
            return None
        offer = Offer(EndTurn, _("End turn"), about=hero.id, given={"hero": hero.id})
        task = _("play {hero}", hero=state.name(hero))
        return Prompt((hero.seat,), task, [offer], face_up=True, topic="play_turn")


class EndTurn(HeroCommand):
    verb = "end_turn"

    def apply(self, state: State, play: Play) -> None:
        finish(state, play, state.hero(self.hero))


def finish(state: State, play: Play, hero: Hero) -> None:
    moments.happen(state, play, hero, Opening(when=When.TURN_END))
    play.log(_("{hero} ends the turn", hero=state.name(hero)))
    if state.turn and state.turn.action is HeroAction.MONKEY:
        hero.monkey = max(0, hero.monkey - 1)
    for chest in loot.within_reach(state):
        loot.share(state, play, chest)
    end_turn_of(state, hero)
