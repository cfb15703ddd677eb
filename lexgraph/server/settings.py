"""How Neo4j and its Java are set up for one user, a small machine and short jobs."""

import json
import socket
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from . import jars
from .folder import Folder
from .lease import LOOPBACK

HEAP = "server.memory.heap.max_size"
BOLT = "server.bolt.listen_address"
HTTP = "server.http.listen_address"
LOGS = "server.logs.config"

DEFAULTS = {
    HEAP: "2g",
    "server.memory.pagecache.size": "512m",
    "server.default_listen_address": LOOPBACK,
    "dbms.usage_report.enabled": "false",
    "client.allow_telemetry": "false",
    LOGS: "run/logs.xml",
    # Stops at once instead of after ten seconds.
    "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",
    # An empty database takes 2 MB instead of hundreds.
    "db.tx_log.preallocate": "false",
    "db.tx_log.rotation.retention_policy": "keep_none",
    "db.tx_log.rotation.size": "16M",
    # A full disk can leave a damaged, uncommitted transaction at the log's end, at which Neo4j would refuse to start.
    "internal.dbms.tx_log.fail_on_corrupted_log_files": "false",
    "browser.remote_content_hostname_whitelist": LOOPBACK,
}
JAVA_OPTIONS = [
    *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in ("java.nio", "java.io", "sun.nio.ch")),
    # Jobs are short. The optimizing compiler would take a whole core and finish too late to help.
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseParallelGC",
    # Most of what a batch allocates dies with it, before a young generation of this size fills.
    "-Xmn512m",
    # What outlives a batch is there to stay, and need not be copied again and again.
    "-XX:MaxTenuringThreshold=1",
    # Fewer page faults. Java on other systems refuses the option.
    *(["-XX:+UseTransparentHugePages"] if sys.platform == "linux" else []),
    # Growing to these sizes would cost a full collection at each step.
    "-XX:OldSize=512m",
    "-XX:MetaspaceSize=256m",
    "-XX:ReservedCodeCacheSize=512m",
    "-XX:-UsePerfData",
]


@dataclass(frozen=True)
class Release:
    """A version of Neo4j Community."""

    listing: Path = jars.SERVER
    main_class: str = "org.neo4j.server.CommunityEntryPoint"
    settings: dict[str, str] = field(default_factory=dict)


def choose(folder: Folder, release: Release) -> dict[str, str]:
    """Neo4j's settings for one run: ours, on free ports, and over them those of the folder's ``settings.conf``."""
    lines = folder.settings.read_text(encoding="utf-8-sig").splitlines() if folder.settings.exists() else []
    pairs = (line.partition("=") for line in lines if line.strip() and not line.lstrip().startswith("#"))
    own = {key.strip(): value.strip() for key, _, value in pairs}
    addresses = {key: own.get(key, f":{free}") for key, free in zip((BOLT, HTTP), _free_ports(folder), strict=True)}
    bolt, http = (f"{LOOPBACK}:{port(addresses[key])}" for key in (BOLT, HTTP))
    pages = f"http://{http}/browser/lexgraph"
    for_this_run = {
        "server.bolt.advertised_address": bolt,
        "server.http.advertised_address": http,
        "browser.post_connect_cmd": f"style {pages}.grass; guide {pages}.html",
        # Without this, Browser loads fonts and analytics from outside hosts.
        "dbms.security.http_static_content_security_policy_header": (
            "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
            f"connect-src 'self' ws://{bolt}; frame-ancestors 'none'"
        ),
    }
    return DEFAULTS | release.settings | addresses | for_this_run | own


def port(address: str) -> str:
    """
    >>> port("localhost:7687")
    '7687'
    """
    return address.rpartition(":")[2]


def _free_ports(folder: Folder) -> list[int]:
    """The folder's last two ports if they are free, since Browser keeps its favourites and history by port."""
    with suppress(OSError, ValueError):
        last = json.loads(folder.orders.read_bytes())
        if last["folder"] == str(folder.path):
            return _bind(int(last["bolt"]), int(last["http"]))
    return _bind(0, 0)


def _bind(bolt: int, http: int) -> list[int]:
    with socket.create_server((LOOPBACK, bolt)) as first, socket.create_server((LOOPBACK, http)) as second:
        return [first.getsockname()[1], second.getsockname()[1]]
