"""What fills the TV. Each name has a scene in `show.html`."""

from gamenight.engine import Highlight, Origin, Sound, _, ngettext
from gamenight.games.darkest_dungeon.pack.card_text import sentences_of
from gamenight.games.darkest_dungeon.pack.entries import LEVELS, Boss, Character, Monster
from gamenight.games.darkest_dungeon.pack.keys import is_named, kind_of
from gamenight.games.darkest_dungeon.pack.portraits import has_portrait
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from gamenight.games.darkest_dungeon.state import Hero, State

VICTORY = Highlight(name="victory", title=_("Victory"), sound=Sound.TRIUMPH)
DEFEAT = Highlight(name="defeat", title=_("Defeat"), sound=Sound.KNELL)


def _picturing(state: State, key: str, moment: Highlight) -> Highlight:
    """A scene shows the portrait that a value names, or else the icon."""
    card = state.pack.entry(key)
    assert isinstance(card, Character | Monster)
    picture = card.picture.value
    if has_portrait(kind_of(key), picture):
        return moment.model_copy(update={"values": moment.values | {picture: 1}})
    return moment.model_copy(update={"icon": picture})


def _badge(state: State, key: str) -> dict[str, int]:
    return {"stand-in": 1} if state.pack.entry(key).origin is Origin.STAND_IN else {}


def entering(state: State) -> Highlight:
    return Highlight(name="entering", title=deck.title(state.level), sound=Sound.DOOR)


def torch_sinks(old: int, new: int) -> Highlight:
    name, title = ("torch", _("The Torch sinks")) if new else ("darkness", _("The Torch goes out"))
    return Highlight(name=name, title=title, sound=Sound.DREAD, values={"was": old, "torch": new})


def if_a_trap(state: State, key: str) -> Highlight | None:
    """A real trap springs once it has been named."""
    if kind_of(key) != "traps" or not is_named(key):
        return None
    return Highlight(
        name="trap",
        title=state.pack.label(key),
        sound=Sound.BLOW,
        parts=tuple(sentences_of(state.pack.entry(key))),
        values=_badge(state, key),
    )


def trait(state: State, hero: Hero, key: str) -> Highlight:
    name, sound = ("virtue", Sound.TRIUMPH) if kind_of(key) == "virtues" else ("affliction", Sound.DREAD)
    moment = Highlight(name=name, title=state.pack.label(key), sound=sound, values=_badge(state, key))
    return _picturing(state, hero.card, moment)


def survival(state: State, hero: Hero, roll: int) -> Highlight:
    moment = Highlight(name="deaths-door", title=_("Death's Door"), sound=Sound.DOOR, values={"roll": roll})
    return _picturing(state, hero.card, moment)


def death(state: State, hero: Hero) -> Highlight:
    title = _("{hero} is dead", hero=state.name(hero))
    return _picturing(state, hero.card, Highlight(name="death", title=title, sound=Sound.KNELL))


def if_a_boss(state: State, key: str) -> Highlight | None:
    if not isinstance(boss := state.pack.entry(key), Boss):
        return None
    moment = Highlight(
        name="boss",
        title=state.pack.label(key),
        sound=Sound.RUMBLE,
        story=boss.note,
        values=_badge(state, key),
    )
    return _picturing(state, key, moment)


def if_a_boss_dies(state: State, key: str) -> Highlight | None:
    if kind_of(key) != "bosses":
        return None
    moment = Highlight(
        name="boss-slain",
        title=_("{boss} is dead", boss=state.pack.label(key)),
        sound=Sound.TRIUMPH,
        parts=_spoils(state),
        part_sound=Sound.GAIN,
    )
    return _picturing(state, key, moment)


def _spoils(state: State) -> tuple[str, ...]:
    """What the next camp brings. The last boss has none after it."""
    if state.level == LEVELS:
        return ()
    spoils: list[str] = [_("Level {level}", level=state.level + 1), _("Full HP, no Stress")]
    if state.hoard:
        spoils.append(ngettext("{count} coin to share", "{count} coins to share", state.hoard))
    if gear := len(state.spare_gear):
        spoils.append(ngettext("{count} piece of equipment", "{count} pieces of equipment", gear))
    return tuple(spoils)
