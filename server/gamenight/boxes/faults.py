"""What is wrong with a sheet or a form, and where."""

from typing import NamedTuple

from gamenight.engine import Malformed, _, capitalised, joined, ngettext

FAULTS_IN_A_MESSAGE = 100


class Fault(NamedTuple):
    row: int | None
    column: str
    problem: str

    @property
    def sentence(self) -> str:
        row, column, problem = self
        if row and column:
            return _("Row {row}, column {column}: {problem}.", row=row, column=column, problem=problem)
        if row:
            return _("Row {row}: {problem}.", row=row, problem=problem)
        if column:
            return _("Column {column}: {problem}.", column=column, problem=problem)
        return as_sentence(problem)

    def __str__(self) -> str:
        return str(self.sentence)


class Faulty(Malformed):
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = sorted(faults, key=lambda fault: fault.row or 0)
        sentences = [
            _("Nothing was changed."),
            *(fault.sentence for fault in self.faults[:FAULTS_IN_A_MESSAGE]),
        ]
        if (more := len(faults) - FAULTS_IN_A_MESSAGE) > 0:
            sentences.append(ngettext("There are {count:,} more.", "There are {count:,} more.", more))
        super().__init__("bad_file", joined(sentences, " "))
        self.details = {"faults": [fault._asdict() for fault in self.faults]}


def as_sentence(problem: str) -> str:
    return _("{problem}.", problem=capitalised(problem))


def not_known(typed: str, advice: str) -> str:
    return joined([_("“{typed}” is not known", typed=typed[:40]), advice], "")
