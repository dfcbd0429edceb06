"""The notes: the expansion's rulings in our own words, and how the game is played."""

from typing import NamedTuple, Self

from gamenight.engine import Text, _, pgettext
from gamenight.games.draco_magi.pack.entries import SITE_NAMES, DracoPack
from gamenight.games.draco_magi.pack.faces import BattlefieldFace, Face, battlefield_faces, dragon_faces
from gamenight.games.draco_magi.rules.components.battlefields import Site
from gamenight.games.draco_magi.rules.components.dragons import BASE_IDS, Special
from gamenight.games.draco_magi.rules.dragons.citrine_forest_ice_ruby import GEM_OF


class Note(NamedTuple):
    id: str
    title: str
    words: str
    icon: str = "battlefield"
    has_ruling: bool = True


class Reference(NamedTuple):
    playing: tuple[Note, ...]
    dragons: tuple[Note, ...]
    battlefields: tuple[Note, ...]


class OwnCards(NamedTuple):
    """What the owner has entered, to stand beside the rulings."""

    dragons: dict[str, Face]
    battlefields: dict[str, BattlefieldFace]

    @classmethod
    def of(cls, pack: DracoPack) -> Self:
        return cls(dragon_faces(pack), battlefield_faces(pack))

    @property
    def base_dragons(self) -> list[Face]:
        return [self.dragons[id] for id in BASE_IDS]

    @property
    def other_battlefields(self) -> list[BattlefieldFace]:
        return [face for face in self.battlefields.values() if face.id not in SITE_NAMES]


NOTE_BY_TOPIC = {
    "pick": "drafts",
    "choose_ten": "drafts",
    "rank_wishes": "drafts",
    "play_match": "melee",
    "lay_battlefield": "round",
    "begin_round": "round",
    "place": "round",
    "pass": "round",
    "shoot": "shots",
    "melee": "melee",
    "reorder": "ruins",
    "draw_for_blood": "blood",
    "drop_for_blood": "blood",
    "use_deep_sea": "deep-sea",
    "use_earth": "earth",
    "use_moon": "moon",
    "shoot_back": "platinum",
    "draw_for_shadow": "shadow",
    "use_star": "star",
    "place_turtle": "turtle",
}

_PLAYING = (
    Note(
        "drafts",
        pgettext("note", "Drafts"),
        _(
            "A deck is 3 each of the 8 Base dragons, and 10 different Specials. Random deals the ten "
            "unseen. In a Closed draft you choose them in secret, and in an Open one you pick in turn, face "
            "up. Asymmetrical is Open, but no dragon goes to both players. In a Complete game both take "
            "all 24."
        ),
    ),
    Note(
        "round",
        pgettext("note", "Round"),
        _(
            "From the base game, as the community reports it: turn up three battlefields, draw 8 dragons, "
            "and take turns placing one on your own side, three at most to a side."
        ),
    ),
    Note(
        "shots",
        pgettext("note", "Shots"),
        _(
            "From the base game, as the community reports it: a dragon with a breath may shoot at the top "
            "enemy as it is placed. Settle it with the real battle cards, and tap Hit or Miss."
        ),
    ),
    Note(
        "melee",
        pgettext("note", "Melee"),
        _(
            "From the base game, as the community reports it: fight each battlefield with the real battle "
            "cards. Its winner takes the gem, and a tie carries over, as does a battlefield that a card "
            "freezes. Three gems of one colour, three of different colours, or any four win."
        ),
    ),
)

_ON_DRAGONS = {
    Special.BLOOD: _(
        "In Command Dragons, before you place, you may discard Blood from your hand for free. You may "
        "then draw two dragons, and must discard one of those two. Or place it: it does not count "
        "against the limit of 3 dragons on a battlefield, its melee value does count, and you can no "
        "longer discard it."
    ),
    Special.CELESTIAL: _(
        "Its ability is yours to use if it stands on a battlefield when the cards for Dragon Melee are "
        "worked out and drawn."
    ),
    Special.DEEP_SEA: _(
        "On placement you have a choice: an ordinary shot, or lifting a covered enemy here to the top "
        "of its stack and shooting at that one."
    ),
    Special.EARTH: _(
        "The enemy that Earth moves lands on top at its new battlefield. It makes no ranged attack "
        "there, and the move does not count as placing it."
    ),
    Special.HYDRA: _(
        "Its ability ends when Hydra is defeated, or leaves because its battlefield was resolved with a "
        "winner. On a tied or frozen battlefield the ability goes on."
    ),
    Special.MOON: _(
        "The dragon that Moon moves goes on top of Moon. If it has a ranged attack it may make it, with "
        "all the modifiers that apply."
    ),
    Special.PLATINUM: _(
        "It is Metallic, so it triggers Brass. Its ability works from any position on its battlefield. "
        "If the enemy has a shot of its own, the two count as simultaneous: the attacker goes first, "
        "yet Platinum shoots back even if it was hit. If Platinum hits, the attacker is discarded at "
        "once, so both may fall."
    ),
    Special.SHADOW: _(
        "Place it on either side of any battlefield that has room. As you do, you may draw one dragon "
        "if you have lost at least one this round. If it stands on your opponent's side, collect it "
        "when the round ends."
    ),
    Special.STAR: _(
        "As you place it, you may pull the topmost enemy dragon from another battlefield to this one "
        "and shoot at it. Or move nothing and shoot as usual."
    ),
    Special.SUN: _("It affects only your opponent's ranged attacks, and only on Sun's own battlefield."),
    Special.TURTLE: _(
        "When you use its ability, the other dragon may finish its ranged attack or placement ability "
        "before you place Turtle."
    ),
}

_REORDERING = _(
    "Settle any ranged attack first. Then look at the cards and put them in the order you like, "
    "without showing your opponent."
)
_ON_BATTLEFIELDS = {
    Site.CANYON: _(
        "Test for a shield of 3 or more after all modifiers. With Red's ability you can earn the bonus "
        "twice, if the second target's modified shield is also 3 or more."
    ),
    Site.JUNGLE: _(
        "Discard the dragon face up. If there is none left to draw, reshuffle into a new dragon deck "
        "first and discard afterwards."
    ),
    Site.LAKE: _("No bonus and no penalty."),
    Site.RUINS: _REORDERING,
    Site.SALT_FLATS: _REORDERING,
}


def _ruling_on(dragon: Special) -> Text | None:
    if dragon not in GEM_OF:
        return _ON_DRAGONS.get(dragon)
    return _(
        "Its ability works only while its battlefield's gem is {colour}. It switches off or on the "
        "moment the gem changes colour or {dragon} is moved.",
        colour=GEM_OF[dragon].colour,
        dragon=dragon.label,
    )


def _note_on(dragon: Special) -> Note:
    ruling = _ruling_on(dragon)
    words = ruling or _("The expansion has no ruling on it. Go by the text on the card.")
    return Note(dragon.value, dragon.label, words, icon=dragon.value, has_ruling=ruling is not None)


REFERENCE = Reference(
    playing=_PLAYING,
    dragons=tuple(_note_on(dragon) for dragon in Special),
    battlefields=tuple(Note(site.value, site.label, words) for site, words in _ON_BATTLEFIELDS.items()),
)
