"""The process that runs one folder's Neo4j, and stops it when it is idle, broken, told to, or its folder is gone."""

import asyncio
import json
import os
import secrets
import shutil
import signal
import subprocess
import sys
import threading
import time
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import filelock

from .class_data import Archiver
from .folder import NO_WINDOW, Folder, write_secret
from .lease import LOOPBACK, STAY, STOP, WITHDRAW

READY = b"Started."
PANIC = b"Database panic"
# So many seconds let a database that has panicked tell its clients why.
LAST_WORDS = 2
# After this many seconds without a lease, work in the background is unlikely to slow a command.
LULL = 20


class Keeper:
    def __init__(self, orders: dict[str, Any]) -> None:
        self.orders = orders
        self.folder = Folder(Path(orders["folder"]))
        self.question, self.answer = secrets.token_hex(16), secrets.token_hex(16)
        self.leases: set[asyncio.StreamWriter] = set()
        self.last_use = time.monotonic()
        self.staying = self.stopping = False
        self.archiver = Archiver(self.folder.classes, Path(orders["archive"]), orders["class_path"])
        # While this file is open, no other can have its identity.
        self.own_file = self.folder.orders.open("rb")
        self.folder.pages.mkdir(parents=True, exist_ok=True)
        self.java = subprocess.Popen(
            orders["command"], cwd=self.folder.path, stdout=subprocess.PIPE, creationflags=NO_WINDOW
        )
        self.ready = False
        self.panicked = threading.Event()
        self.relay = threading.Thread(target=self.relay_output)
        self.relay.start()

    def relay_output(self) -> None:
        """Copy Neo4j's output to the log. It is watched on the way, since a full disk would lose it."""
        assert self.java.stdout
        for line in self.java.stdout:
            self.ready |= READY in line
            if PANIC in line:
                self.panicked.set()
            with suppress(OSError):
                os.write(sys.stdout.fileno(), line)

    def has_folder(self) -> bool:
        """False once the folder has been deleted, moved, or replaced by another."""
        try:
            return os.path.samestat(os.fstat(self.own_file.fileno()), self.folder.orders.stat())
        except OSError:
            return False

    def is_alive(self) -> bool:
        return not (self.stopping or self.panicked.is_set()) and self.java.poll() is None and self.has_folder()

    def is_wanted(self) -> bool:
        return self.staying or bool(self.leases) or time.monotonic() - self.last_use < max(self.orders["idle"], 1)

    async def run(self) -> None:
        self.folder.java.write_text(str(self.java.pid))
        self.unpack_browser()
        while not self.ready:
            if not self.is_alive():
                return
            await asyncio.sleep(0.02)
        listener = await asyncio.start_server(self.serve, LOOPBACK, 0)
        state = {key: self.orders[key] for key in ("folder", "bolt", "http")} | {
            "pid": self.java.pid,
            "keeper": listener.sockets[0].getsockname()[1],
            "question": self.question,
            "answer": self.answer,
        }
        write_secret(self.folder.state, json.dumps(state))
        self.last_use = time.monotonic()
        while self.is_alive() and self.is_wanted():
            self.archiver.advance(quiet=not self.leases and time.monotonic() - self.last_use > LULL)
            await asyncio.sleep(0.2)
        if self.panicked.is_set():
            await asyncio.sleep(LAST_WORDS)
        # Leases are still open here, so whoever waits on one learns of the end only when Neo4j has gone.
        self.stop()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Hold one lease, from its first word until its connection closes."""
        with suppress(OSError, EOFError, asyncio.CancelledError):
            question = await asyncio.wait_for(reader.readexactly(len(self.question)), 5)
            if secrets.compare_digest(question, self.question.encode()) and self.is_alive():
                self.leases.add(writer)
                writer.write(self.answer.encode())
                while request := await reader.read(1):
                    if request == STAY:
                        self.staying = True
                    elif request == WITHDRAW:
                        self.leases.discard(writer)
                    elif request == STOP:
                        self.stop()
                    writer.write(request)
        if writer in self.leases:
            self.leases.remove(writer)
            self.last_use = time.monotonic()
        writer.close()

    def unpack_browser(self) -> None:
        """Neo4j serves one folder, so Browser's files and this database's guide have to lie together."""
        with zipfile.ZipFile(self.orders["browser"]) as jar:
            pages = [name for name in jar.namelist() if name.startswith("browser/") and "/preview/" not in name]
            jar.extractall(self.folder.web, pages)

    def stop(self) -> None:
        self.stopping = True
        self.archiver.cancel()
        # An orderly shutdown writes files, which would bring a deleted folder back.
        if self.has_folder():
            self.folder.state.unlink(missing_ok=True)
            self.shut_down()
        # What it has committed is recovered at the next start.
        self.java.kill()
        self.java.wait()
        self.relay.join()
        if self.has_folder():
            shutil.rmtree(self.folder.web, ignore_errors=True)
            for leftover in (self.folder.java, self.folder.classes):
                leftover.unlink(missing_ok=True)

    def shut_down(self) -> None:
        """Let Neo4j end by itself, unless it panics or takes too long, as it does on a full disk.

        After a failed write, it would write a part of that again as it closes its log, and might never start again.
        """
        if self.panicked.wait(0.05):
            return
        self.java.terminate()
        deadline = time.monotonic() + 15
        while self.java.poll() is None and time.monotonic() < deadline and not self.panicked.wait(0.02):
            pass


def main(orders_file: str) -> None:
    orders = json.loads(Path(orders_file).read_bytes())
    # Commands take the lock for an instant, to see whether it is free.
    with filelock.FileLock(Folder(Path(orders["folder"])).keeper_lock, timeout=2):
        keeper = Keeper(orders)
        signal.signal(signal.SIGTERM, lambda *_: setattr(keeper, "stopping", True))
        try:
            asyncio.run(keeper.run())
        finally:
            keeper.stop()


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except OSError as error:
        # The command that started this process shows its last words.
        sys.exit(str(error))
