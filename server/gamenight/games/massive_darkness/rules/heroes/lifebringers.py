"""Lifebringers: as a round begins, each brings one KO'd hero back. With too few, the quest is lost."""

from gamenight.engine import BY, Command, Kind, Offer, Play, _, moved, ngettext, within
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.state import State


def _usual_for(heroes: int, pack: DarknessPack) -> int:
    bracket = max(least for least in (1, 3, 5) if least <= heroes)
    return pack.number(f"lifebringers-{bracket}")


def starting_lifebringers(state: State, pack: DarknessPack) -> int:
    usual = _usual_for(len(state.heroes), pack)
    return usual + 1 if state.extra_lifebringer else usual


def deal_lifebringers(state: State) -> None:
    state.quest.lifebringers, state.quest.lifebringers_owed = starting_lifebringers(state, state.pack), 0


def follow_party(state: State, play: Play, heroes_before: int) -> None:
    """The party has those that it would have begun with at its new size, less those that it has spent."""
    quest, old = state.quest, state.quest.lifebringers
    if more := _usual_for(len(state.heroes), state.pack) - _usual_for(heroes_before, state.pack):
        left = old - quest.lifebringers_owed + more
        quest.lifebringers, quest.lifebringers_owed = within(left), within(-left)
    if quest.lifebringers != old:
        play.log(moved(_("Lifebringers"), old, quest.lifebringers))


def why_too_few(state: State) -> str | None:
    knocked_out, lifebringers = sum(hero.ko for hero in state.heroes), state.quest.lifebringers
    if knocked_out <= lifebringers:
        return None
    left = ngettext("{count} Lifebringer", "{count} Lifebringers", lifebringers)
    return ngettext(
        "{count} hero is KO'd, with {lifebringers} left",
        "{count} heroes are KO'd, with {lifebringers} left",
        knocked_out,
        lifebringers=left,
    )


def revive_heroes(state: State, play: Play) -> None:
    revival = state.pack.numbers["revival-health"]
    for hero in state.heroes:
        if hero.ko:
            state.quest.lifebringers -= 1
            hero.health = within(revival.value, hero.max_health, least=1)
            line = _(
                "A Lifebringer brings {hero} back with {health} Health", hero=hero.name, health=hero.health
            )
            play.log(revival.caveated(line))


class AdjustLifebringers(Command[State]):
    verb = "adjust"
    kind = Kind.TRACK
    by: int

    def apply(self, state: State, play: Play) -> None:
        old = state.quest.lifebringers
        state.quest.lifebringers = within(old + self.by)
        play.log(moved(_("Lifebringers"), old, state.quest.lifebringers))


ADJUST_LIFEBRINGERS = Offer(AdjustLifebringers, _("Lifebringers"), BY, about="lifebringers")
