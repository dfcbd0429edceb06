"""Makes Jinja write quicker Python. Its general ways cost more than most of our macros do themselves."""

from typing import Any

from jinja2 import nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape

from gamenight.engine import Text
from gamenight.engine.messages import needs_escaping


def printed(value: object) -> str:
    """As `escape`, without making a `Markup` of what is only going to be joined."""
    if type(value) is Markup or (type(value) is str and not needs_escaping(value)):
        return value
    if type(value) is int:
        return str(value)
    return value.in_language(as_html=True) if isinstance(value, Text) else escape(value)


class Macro(runtime.Macro):
    def __call__(self, *args: Any, **keywords: Any) -> str:
        if (
            len(args) != len(self.arguments)
            or keywords
            or self.caller
            or self.catch_kwargs
            or self.catch_varargs
        ):
            return super().__call__(*args, **keywords)
        return str.__new__(Markup, self._func(*args))


class Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import Macro, printed")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if frame.eval_ctx.autoescape and not frame.eval_ctx.volatile:
            self.write("printed(")
        else:
            super()._output_child_pre(node, frame, finalize)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Nothing is passed the template's context: a region may depend on its arguments only."""
        self.write("(")
        self.visit(node.node, frame)
        # The signature starts with a comma.
        self.write(")(*()")
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")
