"""What this checkout offers to programs. At a release, keep its output with that release's fixtures:

python -m tests.released.surface > tests/fixtures/RELEASE/offered.json
"""

import ast
import importlib
import inspect
import json
import pkgutil
from pathlib import Path

import typer

import gamenight
from gamenight import cli
from gamenight.engine.offers import Action
from gamenight.games import GAMES
from gamenight.settings import Settings


def parameters(thing):
    """As in a signature: "=" after one with a default, "*" before one that is passed by name only."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    marks = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "**"}
    return [marks.get(p.kind.name, "") + p.name + "=" * (p.default is not p.empty) for p in found]


def _bound_in(body):
    """The public names that these statements define, leaving out what they import."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
        else:
            continue
        yield from ((name, node) for name in names if not name.startswith("_"))


def names():
    """Each module's names and their classes' members, with the parameters of those that are called."""
    found = {}
    for info in pkgutil.walk_packages(gamenight.__path__, "gamenight."):
        if info.name.endswith("__main__"):
            continue
        module = importlib.import_module(info.name)
        own = found[info.name] = dict.fromkeys(getattr(module, "__all__", ()))
        for name, node in _bound_in(ast.parse(Path(module.__file__).read_text("utf-8")).body):
            thing = getattr(module, name)
            own[name] = None if isinstance(node, ast.Assign | ast.AnnAssign) else parameters(thing)
            for member, part in _bound_in(node.body if isinstance(node, ast.ClassDef) else ()):
                is_method = isinstance(part, ast.FunctionDef | ast.AsyncFunctionDef)
                own[f"{name}.{member}"] = parameters(getattr(thing, member)) if is_method else None
    return found


def flags():
    commands = typer.main.get_command(cli.app).commands
    found = [
        f"{name} {flag}"
        for name in commands
        for p in commands[name].params
        for flag in p.opts + p.secondary_opts
    ]
    return sorted([*found, *(f"GAMENIGHT_{name.upper()}" for name in Settings.model_fields)])


def routes():
    from gamenight import web

    modules = [
        importlib.import_module(info.name) for info in pkgutil.walk_packages(web.__path__, "gamenight.web.")
    ]
    return sorted(
        {
            f"{method} {route.path}"
            for module in modules
            for route in getattr(getattr(module, "router", None), "routes", ())
            for method in getattr(route, "methods", ["SOCKET"])
        }
    )


def commands():
    """Each verb and each of its values, by the game that has it."""

    def owner(module):
        return module.split(".")[2] if ".games." in module else "table"

    def below(action):
        return [action, *(each for child in action.__subclasses__() for each in below(child))]

    list(GAMES.values())  # A game's commands exist once it is loaded.
    return sorted(
        {
            f"{owner(action.__module__)} {action.verb} {field}".strip()
            for action in below(Action)
            if hasattr(action, "verb") and action.__module__.startswith("gamenight.")
            for field in ["", *action.model_fields]
        }
    )


def options():
    return sorted(
        f"{game.id} {name}={json.dumps(default)}"
        for game in GAMES.values()
        for name, default in game.read_options({}).model_dump(mode="json").items()
    )


LISTS = {"flags": flags, "routes": routes, "commands": commands, "options": options}

if __name__ == "__main__":
    lists = [f'"{title}": {json.dumps(make(), indent=0)}' for title, make in LISTS.items()]
    modules = ",\n".join(f'"{module}": {json.dumps(own)}' for module, own in names().items())
    print("{", ",\n".join([*lists, f'"names": {{\n{modules}\n}}']), "}", sep="\n")
