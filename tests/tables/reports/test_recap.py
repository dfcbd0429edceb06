"""The recap's plots, made from moves as they are stored."""

from gamenight.engine import Chapter, Measure, _
from gamenight.tables.history.timeline import Move
from gamenight.tables.reports.recap import recap_of


def test_tagged_names_decide_the_scales_and_chapters_whatever_their_words():
    def move(number):
        figures = {Measure(_("Ours"), "gems"): number, Measure(_("Theirs"), "gems"): 0, _("Lost gems"): 9}
        chapter = Chapter(_("{number}. Runde", number=number), number, heading=_("Runde für Runde:"))
        saved = Move(id="", seat=1, headline="", chapter=chapter, figures=figures).model_dump_json()
        return Move.model_validate_json(saved)

    recap = recap_of([move(1), move(3)])
    assert [(each.name, each.top) for each in recap.series] == [("Ours", 3), ("Theirs", 3)]
    assert (recap.heading, [title.number for _at, title in recap.chapters]) == ("Runde für Runde:", [1, 3])
