"""Set up my box: what the rules do not print, in the order in which an evening misses it."""

from gamenight.engine import BoxCard, BoxStep, EntryKey, Origin, _
from gamenight.engine.messages import translated
from gamenight.games.massive_darkness.pack.entries import DarknessPack


def box_steps(pack: DarknessPack) -> list[BoxStep]:
    return [
        BoxStep(
            "skills",
            _("Draconic skills"),
            _("Take any skill without the campaign icon. Each replaces one of the app's stand-ins."),
            _regular_skills(pack),
            taps=("drawback", "amount"),
            typed=("name", "ability", "other"),
            takes_any_card=True,
        ),
    ]


def _regular_skills(pack: DarknessPack) -> list[BoxCard]:
    cards = []
    for number, skill in enumerate((skill for skill in pack.skills.values() if not skill.level), 1):
        key = EntryKey("skills", skill.id)
        if skill.origin is Origin.STAND_IN:
            name = _("Draconic skill {number}", number=number)
            blank = {"name": translated(name), "ability": "", "drawback": "", "amount": "1", "other": ""}
            cards.append(BoxCard(key, name, is_done=False, blank=blank))
        else:
            cards.append(BoxCard(key, skill.name, is_done=True))
    return cards
