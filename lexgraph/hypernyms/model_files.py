"""Models that the user names by a path or a URL."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from ..errors import InputError
from ..files import cache_folder
from ..model import digest
from ..progress import log


def is_url(location: str) -> bool:
    return location.lower().startswith(("http://", "https://"))


def file_name(location: str) -> str:
    """The last part of a path or URL.

    >>> file_name("https://example.org/models/185.zip?download=1")
    '185.zip'
    """
    return Path(urlsplit(location).path if is_url(location) else location).name


@contextmanager
def local_copy(location: str, option: str) -> Iterator[Path]:
    """The file itself, or the cached download of a URL. A download that the block finds unusable is forgotten."""
    if not is_url(location):
        path = Path(location).expanduser()
        if not path.is_file():
            cause = "it is a folder" if path.is_dir() else "there is no such file"
            raise InputError(f"Cannot read {location}: {cause}. Give {option} the path or URL of a model's file.")
        yield path
        return
    folder = cache_folder() / "models" / digest(location)
    try:
        yield _download(location, folder, option)
    except InputError:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _download(url: str, folder: Path, option: str) -> Path:
    try:
        path = folder / (file_name(url).lstrip(".")[-100:] or "model")
        if not path.is_file():
            import pooch

            log.info("Downloading %s into %s", path.name, folder)
            pooch.get_logger().setLevel("WARNING")
            pooch.retrieve(url, None, fname=path.name, path=folder, progressbar=sys.stderr.isatty())
    except (OSError, ValueError) as error:
        response = getattr(error, "response", None)
        cause = type(error).__name__ if response is None else f"{response.status_code} {response.reason}"
        raise InputError(
            f"Cannot download {url} ({cause}). Check the address and the network, "
            f"or fetch the file yourself and give {option} its path."
        ) from error
    return path
