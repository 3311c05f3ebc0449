"""The commands that list, write and read stored matches."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from compendium.cli import options, output, storage
from compendium.cli.window import need_a_screen, open_window
from compendium.engine.phrases import duration

if TYPE_CHECKING:
    from compendium.store.matches import Save


def _as_json(save: "Save") -> dict[str, object]:
    summary, standing = save.summary, save.summary.standing
    players = zip(summary.seats, summary.scores, strict=True)
    return {
        "id": save.id,
        "game": save.game,
        "players": [{"name": seat.as_typed, "score": score} for seat, score in players],
        "moves": summary.moves,
        "finished": summary.result is not None,
        "title": save.title,
        "progress": standing and standing.progress,
        "lead": standing and standing.lead,
        "seconds_played": standing and round(standing.seconds, 1),
    }


def _print(found: list["Save"]) -> None:
    from compendium.store.journal import Standing

    rows: list[tuple[object, ...]] = [
        ("ID", "GAME", "MOVES", "STATE", "REACHED", "PLAYED", "LEAD", "PLAYERS", "NAME")
    ]
    for save in found:
        summary = save.summary
        state = "finished" if summary.result else "abandoned" if save.abandoned else "in play"
        state = "damaged" if save.is_damaged else "record" if save.is_transcript else state
        players = zip(summary.seats, summary.scores, strict=True)
        scores = ", ".join(f"{seat.as_typed} {score}" for seat, score in players)
        standing = summary.standing or Standing()
        played = duration(standing.seconds) if standing.seconds else ""
        so_far = standing.progress, played, standing.lead
        rows.append((save.id, save.game, summary.moves, state, *so_far, scores, save.title))
    output.print_table(rows)


@click.command()
@options.as_json
@options.data_dir
def saves(as_json: bool) -> None:
    """List the stored matches."""
    with storage.open_store() as store:
        found = store.matches.with_standings(sorted(store.matches.latest(), key=lambda s: s.id))
    if as_json:
        output.print_json([_as_json(save) for save in found])
    elif found:
        _print(found)
    else:
        click.echo("No games have been saved yet.")


@click.command()
@click.argument("match_id", metavar="ID", type=int)
@click.argument("file", type=click.Path(path_type=Path))
@options.data_dir
def export(match_id: int, file: Path) -> None:
    """Write one match to a file."""
    from compendium.store.match_file import export_match

    with storage.open_store() as store:
        export_match(store, match_id, file)


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@options.encoding
@options.as_json
@options.data_dir
def import_(file: Path, as_json: bool) -> None:
    """Read one match from a file, as a new saved game."""
    from compendium.store.match_import import read_match

    with storage.open_store() as store:
        save = store.matches.find(storage.imported(store, partial(read_match, file)).id)
    if as_json:
        output.print_json(_as_json(save))
    else:
        _print([save])


@click.command("open")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@options.data_dir
def open_(file: Path | None) -> None:
    """Open a .parlour file in the window, as a double click on it does."""
    need_a_screen()
    open_window(options.folder(), file and file.absolute())
