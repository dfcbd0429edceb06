"""Every word in the source is a message that Babel finds, also where no tour goes."""

import ast
import re
from string import Formatter

import pytest
from jinja2 import nodes

from gamenight.languages import extraction
from gamenight.web.rendering.templates import environment
from tests.support.pseudo import unmarked
from tests.support.server import ROOT

# The places of each function's messages among its arguments.
MARKERS = {"_": [0], "ngettext": [0, 1], "pgettext": [1]}
PYTHON = sorted([*ROOT.glob("server/**/*.py"), *ROOT.glob("examples/*/src/**/*.py")])
TEMPLATES = sorted([*ROOT.glob("templates/**/*.html"), *ROOT.glob("examples/*/src/**/*.html")])


@pytest.fixture(scope="module")
def modules():
    return {path.relative_to(ROOT): ast.parse(path.read_text("utf-8")) for path in PYTHON}


@pytest.fixture(scope="module")
def templates():
    return {path.relative_to(ROOT): path.read_text("utf-8") for path in TEMPLATES}


def fault_in(marker, arguments, given):
    """An argument that is no literal is None."""
    forms = [arguments[place] for place in MARKERS[marker]]
    if not all(isinstance(form, str) for form in forms):
        return "its message is no literal"
    fields = [field for form in forms for field in Formatter().parse(form) if field[1] is not None]
    if any(spec not in ("", ",", "+") or conversion for _text, _name, spec, conversion in fields):
        return "it formats a value in a way that the log cannot store"
    used = {name for _text, name, _spec, _conversion in fields}
    if used - {"count"} != given - {"count"} or ("count" in used - given and marker != "ngettext"):
        return f"it is given {sorted(given)} and uses {sorted(used)}"
    return None


def is_marking(node):
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in MARKERS


@pytest.fixture(scope="module")
def calls(modules, templates):
    """The place, marker, arguments and values' names of each call that marks a message."""
    found = []
    for path, module in modules.items():
        for call in filter(is_marking, ast.walk(module)):
            arguments = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            found.append((f"{path}:{call.lineno}", call.func.id, arguments, {k.arg for k in call.keywords}))
    for path, source in templates.items():
        for call in environment.parse(source).find_all(nodes.Call):
            if isinstance(call.node, nodes.Name) and call.node.name in MARKERS:
                arguments = [each.value if isinstance(each, nodes.Const) else None for each in call.args]
                found.append(
                    (f"{path}:{call.lineno}", call.node.name, arguments, {k.key for k in call.kwargs})
                )
    assert len(found) > 1_000
    return found


@pytest.fixture(scope="module")
def extracted():
    return list(extraction.own_messages())


def test_a_message_is_a_literal_that_names_each_of_its_values(calls):
    assert [(place, fault) for place, *call in calls if (fault := fault_in(*call))] == []


def test_babel_finds_every_message(calls, extracted):
    listed = {found.message for found in extracted}
    missed = []
    for place, marker, arguments, _given in calls:
        forms = tuple(arguments[each] for each in MARKERS[marker])
        if (forms if marker == "ngettext" else forms[0]) not in listed and not place.startswith("examples"):
            missed.append(place)
    assert missed == []


def test_the_check_of_a_message_would_notice_a_fault():
    assert fault_in("_", ["{hero} rests"], {"hero"}) is None
    assert fault_in("ngettext", ["a die", "{count} dice", None], set()) is None
    for message, given in (
        (None, set()),
        ("{hero} rests", set()),
        ("Rest", {"hero"}),
        ("{odds:.0%}", {"odds"}),
    ):
        assert fault_in("_", [message], given)


def test_no_function_that_marks_a_message_uses_the_underscore_as_a_variable(modules):
    def binds(node):
        return isinstance(node, ast.Name) and node.id == "_" and isinstance(node.ctx, ast.Store)

    both = [
        f"{path}:{node.lineno}"
        for path, module in modules.items()
        for node in ast.walk(module)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        and any(map(binds, ast.walk(node)))
        and any(is_marking(each) and each.func.id == "_" for each in ast.walk(node))
    ]
    assert both == []


def own_text(source):
    """A template's HTML, without its expressions and its `trans` blocks."""
    source = re.sub(r' data-event="[^"]*"', "", source)
    return re.sub(r"(?s)\{#.*?#\}|\{%-? trans\b.*?endtrans -?%\}|\{%.*?%\}|\{\{.*?\}\}", " ", source)


def test_no_template_has_a_word_outside_a_message(templates):
    assert unmarked(own_text('<p title="Hi">{{ _("Rest") }} now{% trans %}Go{% endtrans %}</p>')) == [
        "Hi",
        "now",
    ]
    attributes = re.compile(r'[\w-]+="[^"]*"')
    found = {
        str(path): [
            piece for piece in unmarked(own_text(source)) if re.search(r"\w", attributes.sub("", piece))
        ]
        for path, source in templates.items()
    }
    assert {path: pieces for path, pieces in found.items() if pieces} == {}


def test_no_script_or_style_sheet_has_a_sentence_outside_a_message():
    marked = re.compile(r'//.*|new Error\(.*|gamenight\.(_|ngettext)\((\s*"[^"]*",?)+|"Google Inc\."')
    found = []
    for path in ROOT.glob("static/js/**/*.js"):
        found += re.findall(r'["`][A-Z][a-z]+[ ,.…][^"`]*["`]', marked.sub("", path.read_text("utf-8")))
    for path in ROOT.glob("static/css/**/*.css"):
        found += re.findall(r'content:[^;}]*"[^";]*[A-Za-z]{2}[^";]*"', path.read_text("utf-8"))
    assert found == []


def test_the_list_of_messages_is_up_to_date(extracted):
    """To bring it up to date: gamenight messages locale/messages.pot"""
    listed = (ROOT / "locale/messages.pot").read_text("utf-8").splitlines()
    found = extraction.as_template(extracted, "Game Night").decode().splitlines()
    assert listed == found
