"""A Draconic skill as a whole card: for the TV when a hero takes it, and for a closer look."""

from gamenight.engine import CardFace, Origin, _


def skill_face(name: str, photo: str, ability: str, drawback: str, origin: Origin | None) -> CardFace:
    return CardFace(
        name, photo, ability, (_("For each claw: {drawback}", drawback=drawback),), "skill", origin
    )
