"""What pydantic or a validator has found wrong, as a message."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from gamenight.engine.messages import Text, _, ngettext, without_full_stop

# To name the first fault, pydantic spells out every one.
_MOST_FAULTS = 10_000
_LONGEST_PROBLEM = 200

_PROBLEMS = {
    "missing": _("Field required"),
    "string_type": _("Input should be a valid string"),
    "int_type": _("Input should be a valid integer"),
    "int_parsing": _("Input should be a valid integer, unable to parse string as an integer"),
    "int_from_float": _("Input should be a valid integer, got a number with a fractional part"),
    "bool_type": _("Input should be a valid boolean"),
    "bool_parsing": _("Input should be a valid boolean, unable to interpret input"),
    "dict_type": _("Input should be a valid dictionary"),
    "list_type": _("Input should be a valid list"),
}


def first_fault(error: ValidationError) -> str:
    """A validation error as one clause that says where and what."""
    if (fault := first_error(error)) is None:
        return ngettext("it has {count:,} fault", "it has {count:,} faults", error.error_count())
    problem = _("no such field") if fault["type"] == "extra_forbidden" else _as_clause(problem_of(fault))
    return _("{place}: {problem}", place=place, problem=problem) if (place := place_of(fault)) else problem


def first_error(error: ValidationError) -> ErrorDetails | None:
    """None if there are too many to look at."""
    if error.error_count() > _MOST_FAULTS:
        return None
    return error.errors(include_url=False, include_input=False)[0]


def place_of(fault: ErrorDetails) -> str:
    return ".".join(str(part)[:40] for part in fault["loc"])


def problem_of(fault: ErrorDetails) -> str:
    """In pydantic's words. Those of its rarer errors are no messages, and stay English."""
    facts = fault.get("ctx", {})
    if fault["type"] == "value_error":
        return message_of(facts["error"])
    return _PROBLEMS.get(fault["type"]) or _broken_limit(fault["type"], facts) or fault["msg"]


def message_of(error: BaseException) -> str:
    """Unlike `str(error)`, it keeps a `Text`."""
    if isinstance(error, ValidationError):
        return first_fault(error)
    if len(error.args) == 1 and isinstance(error.args[0], Text):
        return error.args[0]
    return str(error)


def _broken_limit(error_type: str, facts: Mapping[str, Any]) -> str | None:
    match error_type:
        case "greater_than_equal":
            return _("Input should be greater than or equal to {least}", least=facts["ge"])
        case "less_than_equal":
            return _("Input should be less than or equal to {most}", most=facts["le"])
        case "string_too_short":
            return ngettext(
                "String should have at least {count} character",
                "String should have at least {count} characters",
                facts["min_length"],
            )
        case "string_too_long":
            return ngettext(
                "String should have at most {count} character",
                "String should have at most {count} characters",
                facts["max_length"],
            )
        case "string_pattern_mismatch":
            return _("String should match pattern '{pattern}'", pattern=facts["pattern"])
        case "enum" | "literal_error":
            return _("Input should be {choices}", choices=facts["expected"])
    return None


def _as_clause(problem: str) -> str:
    """Cutting makes a plain `str`, so a problem that is short enough is left whole."""
    return without_full_stop(problem[:_LONGEST_PROBLEM] if len(problem) > _LONGEST_PROBLEM else problem)
