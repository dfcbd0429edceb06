"""What must hold after every command, and in every imported table."""

from collections.abc import Sequence

from gamenight.engine import _, require
from gamenight.games.massive_darkness.about import MOST_HEROES
from gamenight.games.massive_darkness.options import DARKBRINGER, KeptBy
from gamenight.games.massive_darkness.pack.entries import STONES
from gamenight.games.massive_darkness.rules.combat.attack import MOST_ATTACKS
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.nightmare.lair import Fate, Gone, Lair
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, EDGES, Zone
from gamenight.games.massive_darkness.state import EnemyKind, Rarity, State


def check(state: State, seats: Sequence[int]) -> None:
    quest, heroes = state.quest, state.all_heroes
    require(sorted(state.seats) == sorted(seats), _("the game's seats are the table's"))
    require(1 <= len(heroes) <= MOST_HEROES, _("there are 1 to {most} heroes", most=MOST_HEROES))
    require(state.heroes, _("one hero at least does not sit out"))
    require(all(hero.seat in seats for hero in heroes), _("every hero has a seat"))
    require(set(quest.players) <= set(seats), _("only the table's seats take part"))
    require(
        all(h.health <= h.max_health and h.mana <= h.max_mana for h in heroes), _("nobody is over a maximum")
    )
    ids = [figure.id for figure in state.figures]
    require(len(set(ids)) == len(ids), _("every figure has a number of its own"))
    require(all(enemy.wounds < enemy.health for enemy in quest.enemies), _("a dead figure leaves the board"))
    require(str(quest.marker) in state.pack.spaces, _("the marker is on the track"))
    followed = quest.progress.quest if quest.progress else None
    require(followed == (quest.id if quest.id in DARKBRINGER else None), _("a quest has its own tale"))
    bosses = [enemy for enemy in quest.enemies if enemy.kind is EnemyKind.BOSS]
    require(len(bosses) <= (1 if quest.fight else 0), _("a boss comes only with its fight"))
    require(len(quest.attacks) <= MOST_ATTACKS, _("few attacks are under way"))
    require(set(state.bag) == set(Rarity), _("the bag counts every rarity"))

    cards = [*state.skills.deck, *state.skills.row, *(held.card for hero in heroes for held in hero.skills)]
    in_game = skills.cards_up_to(state, state.skills.level) if state.options.draconic else []
    require(sorted(cards) == in_game, _("no skill is lost or doubled"))
    if quest.lair:
        _check_lair(state, quest.lair)


def _check_lair(state: State, lair: Lair) -> None:
    require(
        len({stone.id for stone in lair.stones}) == len(lair.stones) == STONES,
        _("14 stones are accounted for"),
    )
    faces = sorted(stone.entry for stone in lair.stones if stone.entry)
    in_app = state.options.stones is KeptBy.APP
    require(faces == (sorted(state.pack.stones) if in_app else []), _("each stone has a face of its own"))
    carriers = {in_lair.hero for in_lair in lair.heroes if in_lair.place is not Fate.FALLEN}
    require(
        all(isinstance(stone.place, Zone | Gone) or stone.place in carriers for stone in lair.stones),
        _("only a raider who has not fallen carries stones"),
    )
    require(lair.dragon is None or lair.dragon in EDGES, _("the Dragon stands at an edge"))
    require(
        not any(state.sits_out(in_lair.hero) for in_lair in lair.on_tile),
        _("a hero who sits out leaves the tile"),
    )
    stood_on = [in_lair.stone for in_lair in lair.heroes if in_lair.stone]
    require(len(set(stood_on)) == len(stood_on), _("no two heroes share a stone"))
    for in_lair in lair.heroes:
        in_magma = isinstance(in_lair.place, Zone) and in_lair.place not in CORNERS
        under = lair.stone(in_lair.stone).place if in_lair.stone else None
        require(under == (in_lair.place if in_magma else None), _("no hero stands in Magma without a stone"))
    require(
        not any(state.hero(in_lair.hero).ko for in_lair in lair.on_tile), _("a KO'd hero leaves the tile")
    )
