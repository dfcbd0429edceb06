"""The pictures that a character or a monster can have."""

from enum import StrEnum

from gamenight.engine import pgettext


class Picture(StrEnum):
    STRANGER = "stranger"
    BELL = "bell"
    PICK = "pick"
    HOOK = "hook"
    KNIFE = "knife"
    CROSSBOW = "crossbow"
    LANTERN = "lantern"
    HERBS = "herbs"
    HIVE = "hive"
    BEAST = "beast"
    RAT = "rat"
    CRAB = "crab"
    LEECH = "leech"
    BAT = "bat"
    MOTH = "moth"
    BEETLE = "beetle"
    SPIDER = "spider"
    MINER = "miner"
    CORPSE = "corpse"
    GHOST = "ghost"
    SLIME = "slime"
    FUNGUS = "fungus"
    TOAD = "toad"
    CENTIPEDE = "centipede"
    GOLEM = "golem"
    SNAIL = "snail"
    ANGLER = "angler"
    JELLY = "jelly"
    HOUND = "hound"
    DIVER = "diver"
    EEL = "eel"
    STATUE = "statue"
    WITCH = "witch"
    OX = "ox"
    CANDLE = "candle"
    SERPENT = "serpent"
    WAVE = "wave"

    @property
    def label(self) -> str:
        return _PICTURE_LABELS[self]


_PICTURE_LABELS = {
    Picture.STRANGER: pgettext("picture", "Stranger"),
    Picture.BELL: pgettext("picture", "Bell"),
    Picture.PICK: pgettext("picture", "Pick"),
    Picture.HOOK: pgettext("picture", "Hook"),
    Picture.KNIFE: pgettext("picture", "Knife"),
    Picture.CROSSBOW: pgettext("picture", "Crossbow"),
    Picture.LANTERN: pgettext("picture", "Lantern"),
    Picture.HERBS: pgettext("picture", "Herbs"),
    Picture.HIVE: pgettext("picture", "Hive"),
    Picture.BEAST: pgettext("picture", "Beast"),
    Picture.RAT: pgettext("picture", "Rat"),
    Picture.CRAB: pgettext("picture", "Crab"),
    Picture.LEECH: pgettext("picture", "Leech"),
    Picture.BAT: pgettext("picture", "Bat"),
    Picture.MOTH: pgettext("picture", "Moth"),
    Picture.BEETLE: pgettext("picture", "Beetle"),
    Picture.SPIDER: pgettext("picture", "Spider"),
    Picture.MINER: pgettext("picture", "Miner"),
    Picture.CORPSE: pgettext("picture", "Corpse"),
    Picture.GHOST: pgettext("picture", "Ghost"),
    Picture.SLIME: pgettext("picture", "Slime"),
    Picture.FUNGUS: pgettext("picture", "Fungus"),
    Picture.TOAD: pgettext("picture", "Toad"),
    Picture.CENTIPEDE: pgettext("picture", "Centipede"),
    Picture.GOLEM: pgettext("picture", "Golem"),
    Picture.SNAIL: pgettext("picture", "Snail"),
    Picture.ANGLER: pgettext("picture", "Angler"),
    Picture.JELLY: pgettext("picture", "Jelly"),
    Picture.HOUND: pgettext("picture", "Hound"),
    Picture.DIVER: pgettext("picture", "Diver"),
    Picture.EEL: pgettext("picture", "Eel"),
    Picture.STATUE: pgettext("picture", "Statue"),
    Picture.WITCH: pgettext("picture", "Witch"),
    Picture.OX: pgettext("picture", "Ox"),
    Picture.CANDLE: pgettext("picture", "Candle"),
    Picture.SERPENT: pgettext("picture", "Serpent"),
    Picture.WAVE: pgettext("picture", "Wave"),
}
