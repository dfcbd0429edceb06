"""What pydantic finds wrong is a message, in pydantic's own words."""

from typing import Annotated, Literal

import pytest
from pydantic import AfterValidator, BaseModel, Field, TypeAdapter, ValidationError

from gamenight.engine import Origin, Text, _, first_fault, message_of
from gamenight.engine.messages import translated
from gamenight.engine.validation import problem_of
from tests.support.german import in_german


class Named(BaseModel, extra="forbid"):
    name: str


def error_of(annotation, value):
    with pytest.raises(ValidationError) as raised:
        TypeAdapter(annotation).validate_python(value)
    return raised.value


def refusing(problem):
    def check(value):
        raise ValueError(problem)

    return dict[str, Annotated[int, AfterValidator(check)]]


@pytest.mark.parametrize(
    ("annotation", "value"),
    [
        (Named, {}),
        (str, 5),
        (int, None),
        (int, "x"),
        (int, 1.5),
        (bool, None),
        (bool, "x"),
        (dict[str, int], 5),
        (list[int], 5),
        (Annotated[int, Field(ge=1)], 0),
        (Annotated[int, Field(le=1000)], 1001),
        (Annotated[str, Field(min_length=1)], ""),
        (Annotated[str, Field(min_length=2)], ""),
        (Annotated[str, Field(max_length=1)], "abc"),
        (Annotated[str, Field(max_length=2)], "abc"),
        (Annotated[str, Field(pattern="^a{2}$")], "b"),
        (Literal["a", "b"], "c"),
        (Origin, "c"),
    ],
)
def test_a_common_error_is_a_message_that_reads_as_pydantics_does(annotation, value):
    (fault,) = error_of(annotation, value).errors()
    assert (problem_of(fault), isinstance(problem_of(fault), Text)) == (fault["msg"], True)


def test_a_fault_names_its_place():
    assert first_fault(error_of(list[Named], [{"name": "a", "age": 3}])) == "0.age: no such field"


def test_a_validators_own_message_is_translated():
    with in_german():
        assert translated(message_of(error_of(refusing(_("Miss")), {"roll": 1}))) == "roll: Daneben"


def test_a_fault_is_one_short_clause():
    assert first_fault(error_of(refusing("Too late."), {"roll": 1})) == "roll: Too late"
    assert first_fault(error_of(refusing("x" * 300), {"roll": 1})) == "roll: " + "x" * 200
