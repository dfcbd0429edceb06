"""From the formats of older saves to the present one."""

from typing import Any

# As format 2 has them. They stay as they are when a question is reworded.
_TOPICS = {
    "Is it in a Light Zone?": "is_in_light",
    "Is a hero within 3 Zones of it, in sight or not?": "is_hero_near",
    "Which of those heroes is the farthest?": "farthest",
    "Is a minion in its Zone?": "is_minion_in_zone",
    "Of which Mob?": "mob",
    "Move it 3 Zones toward the closest hero. Does it reach one?": "reaches_hero",
    "Whom does it reach?": "reached",
    "Is it on the board?": "is_on_board",
    "Is any hero in its sight?": "sees_hero",
    "Who is in its sight?": "seen",
    "They tie for least Health. Whom does it attack?": "weakest",
    "Do two or more heroes share a Zone?": "is_zone_shared",
    "Who is in the Zone with the most heroes?": "crowd",
    "Which hero is fighting him?": "fighting",
    "Which hero is fighting them?": "fighting",
    "Is a hero in Amon's Zone?": "is_hero_in_zone",
    "Which hero does he rob?": "robbed",
    "Is a hero within 2 Zones of Valkyrie?": "is_hero_near",
    "Is Gryphon in a Zone with Treasure or Loot tokens?": "is_on_tokens",
    "Has it an open path to any other Treasure or Loot?": "has_path",
    "Has every other enemy activated?": "is_last",
    "Is any hero in a Shadow Zone?": "is_hero_in_shadow",
    "Who is in Shadow?": "in_shadow",
    "Which hero was defending?": "defender",
}


def upgrade_format_2(saved: dict[str, Any]) -> dict[str, Any]:
    """Format 2 keeps most answers about an enemy under their question in English, and not under a topic."""
    _name_topics(saved)
    return saved


def _name_topics(part: object) -> None:
    # An imported file may hold anything, and validation has yet to say what is wrong with it.
    match part:
        case {"step": "massive-darkness.Questions", "answers": dict(answers)} if isinstance(part, dict):
            part["answers"] = {_TOPICS.get(key, key): answer for key, answer in answers.items()}
        case {"stack": list(steps)} | {"lanes": list(steps)} | list(steps):
            for step in steps:
                _name_topics(step)
