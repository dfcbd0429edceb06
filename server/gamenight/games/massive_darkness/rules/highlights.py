"""The big moments, which fill the TV. Each name has a scene in `show.html`."""

from gamenight.engine import Highlight, Sound, _, ngettext
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.pack.entries import Effect
from gamenight.games.massive_darkness.rules.nightmare.lair import DragonAttack
from gamenight.games.massive_darkness.state import Enemy, Hero, State

MOST_CLAWS_DRAWN = 8

MANIPULATION = Highlight(name="manipulation", title=_("Draconic Manipulation"), sound=Sound.DREAD)
NIGHTMARE = Highlight(name="nightmare", title=_("The Dragon's Nightmare"), sound=Sound.DREAD)
VICTORY = Highlight(name="victory", title=_("Victory"), sound=Sound.TRIUMPH)
DEFEAT = Highlight(name="defeat", title=_("Defeat"), sound=Sound.KNELL)

_EFFECT_ICONS = {
    Effect.MOBS: "mobs",
    Effect.ROAMING_MONSTER: "roaming",
    Effect.RARE_TREASURE: "treasure",
    Effect.EPIC_TREASURE: "treasure",
}
_BOSS_ICONS = {
    QuestId.E: "dragon",
    QuestId.SCORPION_KING: "poison",
    QuestId.HADES: "judgement",
    QuestId.DARK_RIDE: "charon",
}
_ATTACKS = {
    DragonAttack.EARTHQUAKE: ("earthquake", Sound.RUMBLE),
    DragonAttack.FIRE_BREATH: ("fire-breath", Sound.FIRE),
    DragonAttack.DRAGON_LEAP: ("dragon-leap", Sound.BLOW),
}


def marker(
    left: int, reached: int, effect: Effect = Effect.NOTHING, icons: tuple[str, ...] = ()
) -> Highlight:
    return Highlight(
        name="marker",
        title=_("The Darkness advances"),
        sound=Sound.STEP,
        icon=_EFFECT_ICONS.get(effect, ""),
        parts=icons,
        values={"left": left, "reached": reached},
    )


def claws(hero: Hero, count: int) -> Highlight:
    if not count:
        title = _("{hero} resists", hero=hero.name)
        return Highlight(name="no-claws", title=title, sound=Sound.GAIN, icon="shield")
    drawn = min(count, MOST_CLAWS_DRAWN)
    return Highlight(
        name="claws",
        title=ngettext("{count} claw for {hero}", "{count} claws for {hero}", count, hero=hero.name),
        sound=Sound.DICE,
        parts=tuple(_("Claw {claw}", claw=claw + 1) for claw in range(drawn)),
        part_sound=Sound.BLOW,
        values={"claws": drawn},
    )


def dragon_attack(attack: DragonAttack, caught: list[Hero]) -> Highlight:
    name, sound = _ATTACKS[attack]
    return Highlight(name=name, title=attack.label, sound=sound, parts=tuple(hero.name for hero in caught))


def crumbling(stones: int) -> Highlight:
    left = ngettext("{count} stone is left", "{count} stones are left", stones)
    return Highlight(name="crumbling", title=_("The Lair crumbles"), sound=Sound.RUMBLE, parts=(left,))


def escape(name: str, corner: str) -> Highlight:
    return Highlight(name="escape", title=_("{hero} escapes", hero=name), sound=Sound.GAIN, icon=corner)


def knock_out(hero: Hero) -> Highlight:
    return Highlight(name="knock-out", title=_("{hero} falls", hero=hero.name), sound=Sound.KNELL, icon="ko")


def boss_arrives(state: State, boss: Enemy) -> Highlight:
    name = "dragon-boss" if state.quest.id is QuestId.E else "boss"
    return Highlight(name=name, title=boss.name, sound=Sound.DREAD, icon=_boss_icon(state))


def boss_dies(state: State, boss: Enemy) -> Highlight:
    title = _("{boss} is dead", boss=boss.name)
    return Highlight(name="boss-death", title=title, sound=Sound.BLOW, icon=_boss_icon(state))


def seizure(hero: Hero) -> Highlight:
    title = _("Hades seizes {hero}", hero=hero.name)
    return Highlight(name="seizure", title=title, sound=Sound.DREAD, icon="judgement")


def _boss_icon(state: State) -> str:
    return _BOSS_ICONS.get(state.quest.id, "boss")
