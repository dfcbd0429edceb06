import pytest
from jinja2 import Environment
from markupsafe import Markup

from gamenight.engine import _
from gamenight.web.rendering.compiler import Compiler

SOURCE = """
{% macro plain(a, b) %}[{{ a }}|{{ b }}]{% endmacro %}
{% macro loose(a, b="<b>") %}{{ a }}{{ b }}{{ varargs | join }}{{ kwargs | dictsort }}{% endmacro %}
{% macro around(a) %}{{ a }}({{ caller() }}){% endmacro %}
{{ value }}{{ plain(value, 1) }}{{ plain(b=value, a=2) }}{{ plain(*[value, value]) | length }}
{{ loose(value) }}{{ loose(1, 2, value, more=value) }}{% call around(value) %}{{ value }}{% endcall %}
{% for each in [[value]] recursive %}
{{ loop(each) if loop.depth == 1 else plain(each, loop.index) }}{% endfor %}
{% autoescape false %}{{ value }}{% endautoescape %}
"""


@pytest.mark.parametrize("value", ["<i>&'\"", Markup("<i>"), 7, True, None, _("{a} <", a="<i>")])
def test_it_prints_what_jinja_would(value):
    usual, quick = Environment(autoescape=True), Environment(autoescape=True)
    quick.code_generator_class = Compiler
    assert quick.from_string(SOURCE).render(value=value) == usual.from_string(SOURCE).render(value=value)
