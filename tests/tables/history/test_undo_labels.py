from gamenight.engine import _, pgettext
from gamenight.tables.history import going_back
from gamenight.tables.history.timeline import Moment, Move, Timeline
from gamenight.tables.info import TableInfo


def undo_of(label):
    timeline = Timeline([Moment(1, None, 1, Move(id="0-1", seat=1, key="skip", label=label, headline=label))])
    info = TableInfo(game="draco-magi", name="Night", options={}, seed="")
    (offer,) = going_back.offer_groups(info, timeline, 1)
    return offer


def test_two_tables_undo_labels_that_are_alike_in_english_keep_their_own_messages():
    labels = _("Skip"), pgettext("a prompt", "Skip")
    assert [undo_of(label).label.values["move"].context for label in labels] == ["", "a prompt"]
