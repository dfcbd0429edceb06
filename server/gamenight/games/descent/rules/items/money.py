"""A money marker pays every hero."""

from gamenight.engine import Play, _
from gamenight.games.descent.rules.components import news
from gamenight.games.descent.rules.components.figures import Hero, NoticeKind
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State


class TakeMoney(MovementAction):
    verb = "take_money"

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        coins = state.pack.number("money-marker")
        placing.clear_space_under(state, hero)
        loot.pay_everyone(state, coins)
        for each in state.party:
            news.tell(
                each,
                NoticeKind.COINS,
                _("A money marker gave you {coins}.", coins=loot.coins_in_words(coins)),
            )
        play.log(
            _(
                "{hero} picks up a money marker: {coins} to every hero",
                hero=state.name(hero),
                coins=loot.coins_in_words(coins),
            )
        )
