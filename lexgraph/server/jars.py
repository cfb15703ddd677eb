"""Neo4j's jars: pinned in lists, fetched once into the cache."""

import csv
import os
import shutil
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from ..errors import DatabaseError
from ..files import cache_folder
from ..progress import log, track

SERVER = Path(__file__).with_name("neo4j.tsv")
BROWSER = Path(__file__).with_name("browser.tsv")
WAY_OUT = (
    "Check the network, or set LEXGRAPH_MAVEN to a Maven mirror or a folder of the jars, or give --db a server's URI."
)


@dataclass(frozen=True)
class Jar:
    path: str
    """Its place in a Maven repository."""
    size: int
    sha256: str
    cached: Path

    def is_cached(self) -> bool:
        return self.cached.exists() and self.cached.stat().st_size == self.size


def pinned(listing: Path) -> list[Jar]:
    folder = cache_folder() / "jars"
    with listing.open(encoding="utf-8") as file:
        return [
            Jar(row["path"], int(row["bytes"]), row["sha256"], folder / Path(row["path"]).name)
            for row in csv.DictReader(file, delimiter="\t")
        ]


def fetch(jars: list[Jar]) -> None:
    """Put the jars that the cache lacks into it, each checked against its pinned sum."""
    missing = [jar for jar in jars if not jar.is_cached()]
    if not missing:
        return
    import pooch
    import requests

    source = os.environ.get("LEXGRAPH_MAVEN") or _maven_central()
    session = requests.Session()
    retries = requests.adapters.Retry(total=2, backoff_factor=0.3, status_forcelist=(429, 500, 502, 503, 504))
    for scheme in ("http://", "https://"):
        session.mount(scheme, requests.adapters.HTTPAdapter(max_retries=retries))

    def download(path: str, scratch: str, _: object) -> None:
        if "://" in source:
            response = session.get(f"{source.rstrip('/')}/{path}", timeout=(10, 60))
            response.raise_for_status()
            Path(scratch).write_bytes(response.content)
        else:
            folder = Path(source).expanduser()
            shutil.copyfile(folder / path if (folder / path).exists() else folder / Path(path).name, scratch)

    def get(jar: Jar) -> None:
        name = jar.cached.name
        try:
            pooch.retrieve(jar.path, f"sha256:{jar.sha256}", name, jar.cached.parent, downloader=download)
        except requests.RequestException as error:
            # The error's own text would show a mirror's login, if its URL holds one.
            cause = type(error).__name__ if error.response is None else f"HTTP {error.response.status_code}"
            host = source.split("/")[2].rpartition("@")[2]
            raise DatabaseError(f"Cannot download Neo4j: {host} did not send {name} ({cause}). {WAY_OUT}") from None
        except FileNotFoundError:
            raise DatabaseError(f"Cannot get Neo4j: {source} (LEXGRAPH_MAVEN) has no {name}. Put it there.") from None
        except ValueError:
            raise DatabaseError(f"Cannot get Neo4j: {name} does not match its pinned checksum. {WAY_OUT}") from None

    folder = missing[0].cached.parent
    folder.mkdir(parents=True, exist_ok=True)
    log.info("Fetching Neo4j (%d MB) into %s. This is needed once.", sum(jar.size for jar in missing) >> 20, folder)
    pooch.get_logger().setLevel("WARNING")
    with session, ThreadPoolExecutor(8) as pool:
        try:
            jobs = [pool.submit(get, jar) for jar in missing]
            for job in track(as_completed(jobs), "Fetching Neo4j", len(jobs), "jars"):
                job.result()
        finally:
            pool.shutdown(cancel_futures=True)


def _maven_central() -> str:
    from jgo.constants import MAVEN_CENTRAL_URL

    return str(MAVEN_CENTRAL_URL)
