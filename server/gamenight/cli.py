"""The `gamenight` command."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError

from gamenight.engine import _, message_of
from gamenight.engine.refusals import Refusal
from gamenight.engine.validation import first_fault
from gamenight.hosting import CannotStart
from gamenight.hosting.terminal import for_terminal, say
from gamenight.settings import Settings

app = typer.Typer(
    help=for_terminal(_("A companion for board-game nights. With no command, it serves.")),
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _option(help: str, **settings: Any) -> Any:
    return typer.Option(help=for_terminal(help), **settings)


@app.command(
    help=for_terminal(_("Run the server: print the host link and a join QR code, and open the dashboard."))
)
def serve(
    host: Annotated[str | None, _option(_("The address to listen on. Default: all of them."))] = None,
    port: Annotated[
        int | None, _option(_("Default: 8000, or another if that is busy. With 0, any free port."))
    ] = None,
    data_dir: Annotated[
        Path | None, _option(_("Where tables are saved. Default: your user data folder."))
    ] = None,
    public_url: Annotated[str | None, _option(_("The address that the QR code shows."))] = None,
    browser: Annotated[bool | None, _option(_("Open the dashboard. Default: yes."))] = None,
) -> None:
    given = {"host": host, "port": port, "data_dir": data_dir, "public_url": public_url, "browser": browser}
    if failure := serve_until_stopped(**{name: value for name, value in given.items() if value is not None}):
        _stop(failure)


def serve_until_stopped(**settings: Any) -> str | None:
    """Returns why it could not start, if it could not."""
    _replace_what_cannot_be_shown()
    try:
        from gamenight.hosting import server

        server.serve(Settings(**settings))
    except ValidationError as error:
        return for_terminal(_("Bad setting ({problem}).", problem=first_fault(error)))
    except CannotStart as error:
        return for_terminal(message_of(error))
    except KeyboardInterrupt:
        say(_("Game Night has stopped."))
    return None


DataDir = Annotated[Path | None, _option(_("The data folder. Default: your user data folder."))]


def _folder(data_dir: Path | None) -> Path:
    return (data_dir or Settings().data_dir).expanduser().resolve()


@app.command(
    help=for_terminal(
        _("Save every table and My box as one file, and print its path. The server may be running.")
    )
)
def backup(
    to: Annotated[Path | None, _option(_("A folder or a new zip file. Default: backups/."))] = None,
    data_dir: DataDir = None,
) -> None:
    from gamenight.hosting import backups

    if to and to.is_file():
        _stop(_("{file} exists already. Name a new file.", file=to))
    try:
        typer.echo(backups.back_up(_folder(data_dir), "manual", to))
    except CannotStart as error:
        _stop(message_of(error))


@app.command(help=for_terminal(_("Put a backup in place of the tables and My box. Stop the server first.")))
def restore(
    file: Annotated[Path, typer.Argument(help=for_terminal(_("A backup.")))], data_dir: DataDir = None
) -> None:
    from gamenight.hosting import restoring

    try:
        aside = restoring.restore(_folder(data_dir), file)
        say(_("Restored. What was there before is in {folder}", folder=aside) if aside else _("Restored."))
    except CannotStart as error:
        _stop(message_of(error))


@app.command(
    help=for_terminal(
        _("Play bot games, and fail on a crash, a dead end, an endless game or a broken invariant.")
    )
)
def simulate(
    game: Annotated[str, typer.Argument(help=for_terminal(_("The game's id.")))],
    games: Annotated[int, _option(_("How many to play."), min=1)] = 100,
    seed: Annotated[int, _option(_("The first game's seed; each next game adds one."))] = 1,
    option: Annotated[list[str] | None, _option(_("A table option."), metavar="KEY=VALUE")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help=for_terminal(_("Print the result as JSON.")))
    ] = False,
    data_dir: Annotated[
        Path | None,
        _option(_("Where a drawn quest is saved. Default: your user data folder.")),
    ] = None,
) -> None:
    from gamenight.games import find_game
    from gamenight.hosting.data_folder import DATABASE
    from gamenight.store import files
    from gamenight.tables import drawn_quests, simulation

    pairs = [pair.partition("=") for pair in option or []]
    if not all(equals for _key, equals, _value in pairs):
        _stop(_("Write each option as KEY=VALUE."), 2)
    try:
        played, options = find_game(game), {key.strip(): value.strip() for key, _equals, value in pairs}
        name = drawn_quests.chosen(played, options)
        quest = drawn_quests.text_in(_folder(data_dir) / DATABASE, played, name) if name else None
        tally = simulation.simulate(played, options, games, seed, quest=quest)
    except Refusal as refusal:
        _stop(refusal.message, 2)

    for failure in tally.failures[:10]:
        file = Path(f"failed-{game}-{failure.seed}.json")
        files.write(file, failure.export)
        message = _(
            "Seed {seed} failed with {reason}. Import {file} to see it.",
            seed=failure.seed,
            reason=failure.reason,
            file=file,
        )
        typer.echo(for_terminal(message), err=True)
    outcomes, failures = dict(sorted(tally.outcomes.items())), len(tally.failures)
    if as_json:
        typer.echo(
            json.dumps(
                {"games": games, "finished": games - failures, "outcomes": outcomes, "failures": failures}
            )
        )
    else:
        done = games - failures
        say(_("{done} of {games} games finished, {failed} failed.", done=done, games=games, failed=failures))
        for outcome, count in outcomes.items():
            typer.echo(f"  {for_terminal(outcome)}: {count}")
    raise typer.Exit(1 if failures else 0)


@app.command(help=for_terminal(_("List every message for translators.")))
def messages(
    to: Annotated[Path, typer.Argument(help=for_terminal(_("The .pot file to write.")))],
    game: Annotated[str | None, _option(_("A plug-in's id. Default: Game Night itself."))] = None,
) -> None:
    from gamenight.games import GAMES
    from gamenight.languages import extraction

    if game is None:
        listed = extraction.as_template(extraction.own_messages(), "Game Night")
    elif game in GAMES and GAMES[game].files:
        listed = extraction.as_template(extraction.plugin_messages(GAMES[game]), GAMES[game].title)
    else:
        _stop(_("No plug-in with the id {game} is installed.", game=game), 2)
    try:
        to.write_bytes(listed)
    except OSError as error:
        _stop(_("{file} cannot be written ({reason}).", file=to, reason=error.strerror))


def _stop(message: str, code: int = 1) -> NoReturn:
    typer.echo(for_terminal(message), err=True)
    raise typer.Exit(code)


def _replace_what_cannot_be_shown() -> None:
    # A terminal that cannot show a character must not stop the server.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def main() -> None:
    _replace_what_cannot_be_shown()
    args = sys.argv[1:]
    names_no_command = not args or (args[0].startswith("-") and args[0] != "--help")
    app(["serve", *args] if names_no_command else args, prog_name="gamenight")
