"""The commands and their flags. Each imports its work when run, and none pays for another's."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from service import __version__
from service.cli.failure import load_settings, reported
from service.cli.games import chosen_games
from service.cli.terminal import allow_any_letter, progress_bar

Options = Annotated[
    list[str] | None, Option(help="A game's option, such as max_bet=500 or lives=6. Repeatable.")
]

Games = Annotated[
    list[str] | None,
    Option("--game", metavar="FILE_OR_MODULE", help="Add the GAME that this has. Repeatable."),
]

Unit = Annotated[
    int | None,
    Option(min=1, max=1_000_000, help="Scale named systems, such as to 15 for a $15 table. [10]"),
]

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"parlour {__version__}")
        raise typer.Exit


@app.callback()
def parlour(
    version: Annotated[
        bool, Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Classic games, and your own, as a REST/JSON service."""
    allow_any_letter()


@app.command()
def serve(
    host: Annotated[str | None, Option(help="The address to listen on. [127.0.0.1]")] = None,
    port: Annotated[int, Option(min=0, max=65535, help="The port to listen on.")] = 8000,
    workers: Annotated[int, Option(min=1, help="Processes. Several need PostgreSQL.")] = 1,
    share: Annotated[
        bool, Option("--share", help="Let other devices on the network in, and show the address.")
    ] = False,
    games: Games = None,
) -> None:
    """Migrate the database and serve. Settings come from PARLOUR_ variables."""
    from service.cli import serving

    with reported():
        serving.serve(host, port, workers, share, games or [])


@app.command()
def play(
    game: Annotated[str, Argument(help="The game's id, such as roulette or hangman.")],
    url: Annotated[str | None, Option(help="Play on this server, not in this process.")] = None,
    seed: Annotated[str | None, Option(help="Any text. The same seed gives the same game.")] = None,
    outcomes: Annotated[str | None, Option(help="A JSON list of pockets, dice or words.")] = None,
    option: Options = None,
    bankroll: Annotated[int | None, Option(help="The chips to start with. [100]")] = None,
    client_seed: Annotated[
        str | None, Option(help="Your share in every draw. [random, in a fair game]")
    ] = None,
    games: Games = None,
) -> None:
    """Play a game in the terminal."""
    from service.cli import playing

    with reported():
        catalog = chosen_games(games)
        playing.play(catalog, game, url, seed, outcomes, option or [], bankroll, client_seed)


@app.command()
def verify(
    session_url: Annotated[
        str | None,
        Argument(help="A session's or a table's, such as http://HOST/v1/tables/ID. [the record's]"),
    ] = None,
    commitment: Annotated[str | None, Option(help="The one you noted before playing.")] = None,
    client_seed: Annotated[
        str | None, Option(help="Require every draw after the opening to have used this seed.")
    ] = None,
    record: Annotated[
        Path | None, Option(help="Check against this record, which the play page downloads.")
    ] = None,
    token: Annotated[
        str | None, Option(envvar="PARLOUR_TOKEN", help="For a player's session: their token.")
    ] = None,
    player: Annotated[
        str | None, Option(help="A bot's user, as GROUP/USER. Give the operator key as --token.")
    ] = None,
    games: Games = None,
) -> None:
    """Replay an ended session, or a table's draws so far, from the seeds.

    Exits 0 if all agree, 1 if anything differs, and 2 if it cannot be verified.
    """
    from service.cli import verifying

    with reported(exit_code=2):
        evidence = verifying.evidence_from(commitment, client_seed, record)
        agrees = verifying.verify(chosen_games(games), session_url, evidence, token, player)
    raise typer.Exit(0 if agrees else 1)


@app.command()
def simulate(
    plans: Annotated[
        list[str],
        Argument(
            metavar="PLAN", help="A game's id, JSON files with plans, or - for standard input."
        ),
    ],
    system: Annotated[
        list[str] | None, Option(help="A named system: see `parlour systems`. Repeatable.")
    ] = None,
    python: Annotated[
        list[str] | None,
        Option(
            metavar="FILE:FUNCTION",
            help="A system that is written in Python, such as systems.py:my_system. Repeatable.",
        ),
    ] = None,
    unit: Unit = None,
    bet: Annotated[
        list[str] | None,
        Option(
            help="TYPE:AMOUNT or TYPE:NUMBER:AMOUNT, such as red:10 or place:6:12. In craps also "
            "pass_odds:2x, pass_odds:max, or a ladder, field:10,20,40. Repeatable."
        ),
    ] = None,
    progression: Annotated[
        str | None,
        Option(
            help="flat, martingale, paroli, dalembert, fibonacci, labouchere or oscars_grind; or "
            "multipliers, such as on_win:1,3,2,6 or on_loss:1,2,4."
        ),
    ] = None,
    bankroll: Annotated[
        list[int] | None,
        Option(help="Chips at the start of a run. Repeat it to compare. [100, or a system's own]"),
    ] = None,
    rounds: Annotated[int | None, Option(help="The most rounds in a run. [100]")] = None,
    runs: Annotated[int | None, Option(help="How many runs. [1000]")] = None,
    stop_win: Annotated[int | None, Option(help="End a run at this profit.")] = None,
    stop_loss: Annotated[int | None, Option(help="End a run at this loss.")] = None,
    option: Options = None,
    seed: Annotated[str | None, Option(help="The same seed gives the same luck.")] = None,
    outcomes: Annotated[
        str | None, Option(help="Play one run on this JSON list of pockets or dice.")
    ] = None,
    exact: Annotated[bool, Option("--exact", help="Work out the answer with no sampling.")] = False,
    replay: Annotated[
        int | None,
        Option(min=1, metavar="RUN", help="Play only this run of the seed, and show its moves."),
    ] = None,
    workers: Annotated[int | None, Option(min=1, help="Processes. [all cores]")] = None,
    as_json: Annotated[
        bool, Option("--json", help="Print the answer as JSON, or a list of them for several.")
    ] = False,
    csv: Annotated[
        Path | None,
        Option(help="Write a row for each run, exact balance or move to this file. - prints them."),
    ] = None,
    separator: Annotated[
        Literal["comma", "semicolon"],
        Option(help="Between the columns of --csv. An Excel that writes 1,5 needs semicolon."),
    ] = "comma",
    games: Games = None,
) -> None:
    """Play betting plans many times, side by side on the same luck.

    Flags override what a file or a system says.
    """
    from service.cli import simulating
    from service.cli.plans import Flags, read_plans

    flags = Flags(
        bets=bet or [],
        progression=progression,
        stop_win=stop_win,
        stop_loss=stop_loss,
        bankrolls=bankroll or [],
        rounds=rounds,
        runs=runs,
        seed=seed,
        outcomes=outcomes,
        options=option or [],
        unit=unit,
        replay=replay,
    )
    with reported():
        named = read_plans(chosen_games(games), plans, system or [], python or [], flags, exact)
        simulating.simulate(named, exact, replay, workers, as_json, csv, separator)


@app.command()
def systems(
    game: Annotated[str, Argument(help="craps or roulette.")],
    unit: Unit = None,
    as_json: Annotated[bool, Option("--json", help="Print them whole, as JSON.")] = False,
    games: Games = None,
) -> None:
    """List a game's named betting systems."""
    from service.cli import plans
    from service.cli.simulating import show_systems

    with reported():
        listed = plans.systems_for(chosen_games(games), game, unit)
    if as_json:
        typer.echo(json.dumps({"items": listed}, indent=2))
    else:
        show_systems(listed)


@app.command()
def backup(file: Annotated[Path, Argument(help="Where to write the copy.")]) -> None:
    """Copy the database to a file, even while it is being served."""
    from service.storage.backup import back_up

    with reported(), progress_bar() as progress:
        back_up(load_settings().database_url, file, progress)
    typer.echo("The backup is complete.")


@app.command()
def restore(file: Annotated[Path, Argument(help="What `parlour backup` wrote.")]) -> None:
    """Load a backup into the empty database at PARLOUR_DATABASE_URL, of either kind."""
    from service.cli.serving import sole_server
    from service.storage import backup

    with reported(), sole_server(settings := load_settings()), progress_bar() as progress:
        backup.restore(file, settings.database_url, progress)
    typer.echo("The restore is complete. You can start the server.")


@app.command()
def openapi(games: Games = None) -> None:
    """Print the OpenAPI document."""
    from service.app import openapi_document

    with reported():
        typer.echo(json.dumps(openapi_document(chosen_games(games)), indent=1))
