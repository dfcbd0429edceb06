"""The pictures that are drawn as busts, in `static/icons/darkest_dungeon_portraits.svg`."""

from gamenight.games.darkest_dungeon.pack.pictures import Picture

PORTRAITS = {
    "characters": (
        Picture.STRANGER, Picture.BELL, Picture.PICK, Picture.HOOK, Picture.KNIFE, Picture.CROSSBOW,
        Picture.LANTERN, Picture.HERBS, Picture.HIVE,
    ),
    "bosses": (Picture.WITCH, Picture.OX, Picture.CANDLE, Picture.SERPENT, Picture.WAVE),
}  # fmt: skip


def has_portrait(kind: str, picture: str) -> bool:
    """A monster with a character's picture keeps the plain icon, or it would pass for that character."""
    return picture in PORTRAITS.get(kind, ())
