"""What the phone, the dashboard and the TV show."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from gamenight.engine import NO_OFFERS, CardFace, Offers, Presenter, Primer, SeatReport, _
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import WON
from gamenight.games.darkest_dungeon.views import teaching
from gamenight.games.darkest_dungeon.views.card_view import CardView
from gamenight.games.darkest_dungeon.views.regions.answers import ANSWER_VERBS, Answers
from gamenight.games.darkest_dungeon.views.regions.arena import Arena
from gamenight.games.darkest_dungeon.views.regions.camp import CampHeading, Party, Shop, Stores
from gamenight.games.darkest_dungeon.views.regions.cards import only_stand_ins
from gamenight.games.darkest_dungeon.views.regions.dialogs import Dialogs
from gamenight.games.darkest_dungeon.views.regions.dungeon import OwnAbilities, TorchBar, played_faces
from gamenight.games.darkest_dungeon.views.regions.players import Players
from gamenight.games.darkest_dungeon.views.regions.units import UNIT_VERBS
from gamenight.games.darkest_dungeon.views.table_view import Situation, View


@dataclass(frozen=True)
class Screen:
    """The parts that `screens.html` arranges. Each device lays out only those that it has room for."""

    view: View
    seats: tuple[SeatReport, ...]
    offers: Offers = NO_OFFERS
    can_tap: bool = True
    is_host: bool = False

    @property
    def in_camp(self) -> bool:
        return self.view.scene is Situation.CAMP

    @property
    def can_correct(self) -> bool:
        """Whether a card's badge opens its correction."""
        return self.is_host and not self.view.outcome

    @property
    def heading(self) -> CampHeading:
        return CampHeading.of(self.view)

    @cached_property
    def all_stand_ins(self) -> bool:
        """Of the cards that a dungeon has in sight."""
        view = self.view
        cards = (*(unit.card for unit in view.units), view.card, view.delve.marker, *view.played)
        return only_stand_ins(filter(None, cards))

    @property
    def played(self) -> tuple[CardFace, ...]:
        return played_faces(self.view)

    @property
    def party(self) -> Party:
        return Party(self.view.party, self.seats, self.view.you, self.offers.only("take_rank"), self.can_tap)

    @property
    def shop(self) -> Shop:
        return Shop(self.view.shop, self.view.party, self.view.you, self.offers.only("buy"), self.can_tap)

    @property
    def stores(self) -> Stores:
        return Stores.of(self.view, self.offers)

    @property
    def torch(self) -> TorchBar:
        adjust = self.offers.get("adjust", "torch")
        return TorchBar(self.view.delve, adjust, self.can_correct, not self.all_stand_ins, self.can_tap)

    @property
    def arena(self) -> Arena:
        offers = self.offers.only("use_ability", "swap", "pass")
        return Arena(self.view, self.seats, offers, self.can_tap, self.can_correct, not self.all_stand_ins)

    @property
    def boss_with_advice(self) -> CardView | None:
        card = self.view.card
        return card if self.view.fight and card and card.note else None

    @property
    def own_abilities(self) -> OwnAbilities | None:
        """To read while waiting. On a character's go, the actions take their place."""
        if self.offers.get("pass") or self.view.outcome:
            return None
        return OwnAbilities(tuple(hero for hero in self.view.party if hero.seat == self.view.you))

    @property
    def players(self) -> Players | None:
        return Players.of(self.view, self.seats, self.offers, is_host=self.is_host)

    @property
    def answers(self) -> Answers:
        return Answers.of(self.view, self.offers)

    @property
    def dialogs(self) -> Dialogs:
        return Dialogs(self.view, self.offers, self.can_correct)


class DungeonPresenter(Presenter[View]):
    drawn = (*ANSWER_VERBS, *UNIT_VERBS, "use_item", "take_rank", "buy", "wear", "stock", "add_card")
    events_kept = 50
    """One command can be a whole turn of the monsters, so every line of the log keeps its event."""
    calls = (Topic.PREPARE,)
    hints = teaching.HINTS
    tv_styles = ("games/darkest_dungeon_show",)
    notes = MappingProxyType(
        {
            Topic.PREPARE: "camp",
            Topic.FLIP: "flame",
            Topic.DRAW_CARD: "bag",
            Topic.NAME_MONSTER: "monsters",
            Topic.NAME_BOSS: "monsters",
            Topic.NAME_TREASURE: "traps",
            Topic.NAME_TRAP: "traps",
            Topic.ENTER_ABILITY: "bag",
            Topic.TRAP_ROLL: "traps",
            Topic.AFFLICTION_OR_VIRTUE: "stress",
            Topic.GO: "link",
            Topic.ABILITY_ROLL: "damage",
            Topic.DODGE: "dodge",
            Topic.DEATHS_DOOR: "dead",
            Topic.MONSTER_ABILITY: "monsters",
            Topic.MONSTER_TARGET: "monsters",
            Topic.MAKE_CAMP: "bosses",
            Topic.TRY_AGAIN: "bosses",
        }
    )

    def primer(self, role: str | None) -> Primer:
        return teaching.PRIMER

    def headline(self, view: View, seats: Sequence[SeatReport]) -> str:
        if view.outcome is None:
            return ""
        return _("The campaign is won") if view.outcome == WON else _("The campaign is lost")

    def phone(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Screen:
        return Screen(view, tuple(seats), offers)

    def dashboard(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Screen:
        """A watcher has this screen too, with no offers."""
        return Screen(view, tuple(seats), offers, is_host=bool(offers))

    def tv(self, view: View, seats: Sequence[SeatReport]) -> Screen:
        return Screen(view, tuple(seats), can_tap=False)
