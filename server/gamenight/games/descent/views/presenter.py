"""Descent's screens as the platform sees them."""

from collections.abc import Sequence
from types import MappingProxyType

from gamenight.engine import CardFace, Entry, Offers, Presenter, Primer, SeatReport
from gamenight.games.descent.pack import card_faces, catalogue
from gamenight.games.descent.pack.attack_dice import Dice
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.hero_sheets import HeroSheet, SkillDeck
from gamenight.games.descent.pack.items import Grade, Item, Treasure
from gamenight.games.descent.pack.monster_cards import MonsterCard
from gamenight.games.descent.pack.overlord_cards import Card
from gamenight.games.descent.pack.portraits import hero_icon
from gamenight.games.descent.pack.skills import SkillCard
from gamenight.games.descent.views import teaching
from gamenight.games.descent.views.item_views import ItemView, item_view
from gamenight.games.descent.views.screens import quest, verbs
from gamenight.games.descent.views.screens.dashboard import Dashboard
from gamenight.games.descent.views.screens.phone import HeroPhone, OverlordPhone, Phone
from gamenight.games.descent.views.screens.tv import Tv
from gamenight.games.descent.views.table_view import View

_TOPICS_OF_NOTE = {
    "map": ("choose_hero", "get_ready"),
    "speed": ("take_turn", "play_turn"),
    "guard": ("guard", "roll_dodge", "reroll"),
    "skill": ("alert",),
    "key": ("fill_chest",),
    "threat": ("collect", "discard", "overlord_turn"),
    "spawn": ("place_monster", "add_horde", "promote"),
    "trap": ("roll_trap", "name_victims", "trap_space", "mimic"),
    "dice": ("roll_attack", "finish_attack"),
    "wounds": ("defend", "roll_cloak"),
    "power": ("roll_undying", "knockback"),
    "aim": ("move_aside",),
    "burn": ("roll_lingering",),
}


class DescentPresenter(Presenter[View]):
    drawn = verbs.DRAWN
    scripts = (
        "js/descent/camera",
        "js/descent/map",
        "js/descent/pages",
        "js/descent/news",
        "js/descent/dice",
    )
    styles = ("games/descent_map", "games/descent_cards", "games/descent_screens", "games/descent_phone")
    tv_styles = ("games/descent_tv", "games/descent_show")
    events_kept = 12  # A door, an armed trap and a death can come of one tap, with many lines after each.
    hints = teaching.HINTS
    notes = MappingProxyType({topic: note for note, topics in _TOPICS_OF_NOTE.items() for topic in topics})

    def primer(self, role: str | None) -> Primer:
        return teaching.primer(role)

    def headline(self, view: View, seats: Sequence[SeatReport]) -> str:
        return quest.headline(view.winner) if view.winner else ""

    def keeps_counters_apart(self, view: View) -> bool:
        return not (view.attack or view.shop)

    def phone(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Phone:
        if view.secrets:
            return OverlordPhone(view, offers, tuple(seats), view.secrets)
        return HeroPhone(view, offers, tuple(seats))

    def dashboard(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Dashboard:
        return Dashboard(view, offers, tuple(seats))

    def tv(self, view: View, seats: Sequence[SeatReport]) -> Tv:
        return Tv(view, Offers(), tuple(seats))

    def deck_of(self, pack: DescentPack) -> list[Card]:
        """One of each title, for the notes."""
        return [card for card in pack.cards.values() if card.id in pack.deck]

    def skills_of(self, pack: DescentPack) -> list[SkillCard]:
        """For the notes, which list no more than a table offers at once."""
        listed = list(pack.skills.values())[: catalogue.MOST_WHOLE]
        return sorted(listed, key=lambda skill: list(SkillDeck).index(skill.deck))

    def treasures_of(self, pack: DescentPack) -> list[tuple[Treasure, ItemView]]:
        """Likewise, each with what it does."""
        listed = list(pack.treasures.values())[: catalogue.MOST_WHOLE]
        listed.sort(key=lambda treasure: list(Grade).index(treasure.grade))
        return [(treasure, item_view(treasure)) for treasure in listed]

    def face_of(self, entry: Entry) -> CardFace | None:
        """For the notes, if it has a photo."""
        return card_faces.photographed(entry)

    def icon_of(self, entry: Entry) -> str:
        """For its card in My box."""
        match entry:
            case MonsterCard():
                return entry.art
            case Card():
                return entry.type
            case SkillCard():
                return entry.deck
            case HeroSheet():
                return hero_icon(entry)
            case Treasure() if entry.is_relic or entry.is_cache:
                return "relic" if entry.is_relic else "coins"
            case Item():
                return entry.kind
            case Dice():
                return "dice"
        return "emblem"
