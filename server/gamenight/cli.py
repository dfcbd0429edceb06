"""The `gamenight` command."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError

from gamenight.engine.refusals import Refusal
from gamenight.engine.validation import first_fault
from gamenight.hosting import CannotStart
from gamenight.settings import Settings

app = typer.Typer(
    help="A companion for board-game nights. With no command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on. Default: all of them.")] = None,
    port: Annotated[
        int | None, typer.Option(help="Default: 8000, or another if that is busy. With 0, any free port.")
    ] = None,
    data_dir: Annotated[
        Path | None, typer.Option(help="Where tables are saved. Default: your user data folder.")
    ] = None,
    public_url: Annotated[str | None, typer.Option(help="The address that the QR code shows.")] = None,
    browser: Annotated[bool | None, typer.Option(help="Open the dashboard. Default: yes.")] = None,
) -> None:
    """Run the server: print the host link and a join QR code, and open the dashboard."""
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
        return f"Bad setting ({first_fault(error)})."
    except CannotStart as error:
        return str(error)
    except KeyboardInterrupt:
        typer.echo("Game Night has stopped.")
    return None


DataDir = Annotated[Path | None, typer.Option(help="The data folder. Default: your user data folder.")]


def _folder(data_dir: Path | None) -> Path:
    return (data_dir or Settings().data_dir).expanduser().resolve()


@app.command()
def backup(
    to: Annotated[Path | None, typer.Option(help="A folder or a new zip file. Default: backups/.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Save every table and My box as one file, and print its path. The server may be running."""
    from gamenight.hosting import backups

    if to and to.is_file():
        _stop(f"{to} exists already. Name a new file.")
    try:
        typer.echo(backups.back_up(_folder(data_dir), "manual", to))
    except CannotStart as error:
        _stop(str(error))


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")], data_dir: DataDir = None) -> None:
    """Put a backup in place of the tables and My box. Stop the server first."""
    from gamenight.hosting import backups

    try:
        aside = backups.restore(_folder(data_dir), file)
        typer.echo("Restored." + (f" What was there before is in {aside}" if aside else ""))
    except CannotStart as error:
        _stop(str(error))


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(help="The game's id.")],
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The first game's seed; each next game adds one.")] = 1,
    option: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="A table option.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play bot games, and fail on a crash, a dead end, an endless game or a broken invariant."""
    from gamenight.games import find_game
    from gamenight.store import files
    from gamenight.tables import simulation

    pairs = [pair.partition("=") for pair in option or []]
    if not all(equals for _, equals, _ in pairs):
        _stop("Write each option as KEY=VALUE.", 2)
    try:
        tally = simulation.simulate(
            find_game(game), {key.strip(): value.strip() for key, _, value in pairs}, games, seed
        )
    except Refusal as refusal:
        _stop(refusal.message, 2)

    for failure in tally.failures[:10]:
        file = Path(f"failed-{game}-{failure.seed}.json")
        files.write(file, failure.export)
        typer.echo(f"Seed {failure.seed} failed with {failure.reason}. Import {file} to see it.", err=True)
    outcomes, failures = dict(sorted(tally.outcomes.items())), len(tally.failures)
    if as_json:
        typer.echo(
            json.dumps(
                {"games": games, "finished": games - failures, "outcomes": outcomes, "failures": failures}
            )
        )
    else:
        typer.echo(f"{games - failures} of {games} games finished, {failures} failed.")
        for outcome, count in outcomes.items():
            typer.echo(f"  {outcome}: {count}")
    raise typer.Exit(1 if failures else 0)


def _stop(message: str, code: int = 1) -> NoReturn:
    typer.echo(message, err=True)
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
