"""Commands for Neo4j Browser and the private server."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import lexgraph

from .options import Db, Json
from .printing import print_json

app = typer.Typer()
server = typer.Typer(help="Start, stop or ask after the private Neo4j of a folder.", no_args_is_help=True)
app.add_typer(server, name="server")


@app.command()
def browse(
    verb: Annotated[str | None, typer.Argument(metavar="[VERB]", help="The verb to start from.")] = None,
    db: Db = None,
    open_: Annotated[bool, typer.Option("--open/--no-open", help="Open the address in a web browser.")] = True,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Only write the style, queries and guide, for your own server's Browser."),
    ] = None,
) -> None:
    """Open the graph in Neo4j Browser, with a guide. Keeps the private server up until Ctrl-C."""
    if save:
        print(*lexgraph.save_browser_files(save, verb), sep="\n")
        return
    with lexgraph.Graph(db) as graph:
        browsing = lexgraph.browse(graph, verb)
        with suppress(KeyboardInterrupt):
            print(f"Neo4j Browser:\n{browsing.url}\n\n{_how_to_log_in(browsing)}", flush=True)
            if open_ and _has_screen():
                import webbrowser

                webbrowser.open(browsing.url)
            browsing.wait()


def _how_to_log_in(browsing: "lexgraph.Browsing") -> str:
    if not browsing.folder:
        return (
            "Log in with your account on that server, then press the blue Run button.\n"
            "For lexgraph's style and queries, run `lexgraph browse --save FOLDER`, "
            "and drag its .grass and .zip files onto Browser."
        )
    import getpass
    import platform

    forwards = " ".join(f"-L {port}:127.0.0.1:{port}" for port in browsing.ports)
    return (
        f"Log in, then press the blue Run button.\n  Username: {browsing.username}\n  Password: {browsing.password}\n\n"
        "Working over SSH? Forward both ports from your own computer, and open the address there:\n"
        f"  ssh -N {forwards} {getpass.getuser()}@{platform.node()}\n\n"
        "Press Ctrl-C when you have finished."
    )


def _has_screen() -> bool:
    """Without one, Python would fall back on a text browser, in which Neo4j Browser cannot run."""
    on_desktop = sys.platform in ("darwin", "win32") and "SSH_CONNECTION" not in os.environ
    return on_desktop or any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))


@server.command()
def start(db: Db = None, as_json: Json = False) -> None:
    """Start the server, and keep it running until `server stop`."""
    _print_status(lexgraph.start_server(lexgraph.Graph(db)), as_json)


@server.command()
def stop(db: Db = None, as_json: Json = False) -> None:
    """Stop the server. The data stays in its folder."""
    stopped = lexgraph.stop_server(lexgraph.Graph(db))
    _print_status(lexgraph.ServerStatus(running=False), as_json, "Neo4j has stopped." if stopped else None)


@server.command()
def status(db: Db = None, as_json: Json = False) -> None:
    """Say whether the server is running, and where. Only the JSON holds the password."""
    _print_status(lexgraph.server_status(lexgraph.Graph(db)), as_json)


def _print_status(found: "lexgraph.ServerStatus", as_json: bool, news: str | None = None) -> None:
    if as_json:
        print_json(found)
    elif found.running:
        print(
            f"Neo4j is running as process {found.pid}.\n  URI:      {found.uri}\n  Browser:  {found.browser}\n"
            f"  Username: {found.username}\n  Password: shown by `lexgraph browse` and `lexgraph server status --json`"
        )
    else:
        print(news or "Neo4j is not running.")
