"""Syntax trees from a UDPipe 1 model."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import IO, NamedTuple, cast

from ..errors import InputError
from ..progress import log, track
from .model_files import local_copy

_WORKER = [sys.executable, "-P", str(Path(__file__).with_name("udpipe_worker.py"))]

LONGEST_TEXT = 3000
"""Characters of a definition that are parsed. The tagger's time and memory grow fast on endless sentences."""

_RAW_TEXT = "tokenizer=presegmented;ranges"
_TEXTS_PER_WORKER = 1500  # Fewer would not repay loading the model again.
_MOST_WORKERS = 8
_LONGEST_WORD = 250  # UDPipe's dictionary keeps lengths in one byte, and finds out only after minutes of training.
_RANGE = re.compile(r"TokenRange=(\d+):(\d+)")
_CONTROL = re.compile("[\x00-\x1f\x85\u2028\u2029\ud800-\udfff]")


class Word(NamedTuple):
    form: str
    lemma: str
    upos: str
    feats: str
    head: int
    """The head's index in the sentence, or -1 for the root."""
    deprel: str
    start: int
    end: int


def parse(texts: Sequence[str], model: str) -> list[list[Word]]:
    """The words of each text, which is taken as one sentence. ``model`` is a path or a URL."""
    return [words(sentence) for sentence in annotate(texts, model)]


def annotate(texts: Sequence[str], model: str) -> list[str]:
    """Each text as a sentence of CoNLL-U."""
    lines = [_CONTROL.sub(" ", text[:LONGEST_TEXT]) for text in texts]
    return _process(lines, model, _RAW_TEXT)


def reannotate(sentences: Sequence[str], model: str) -> list[str]:
    """Sentences of CoNLL-U, tagged and parsed afresh with their words as they are."""
    return _process(sentences, model, "conllu")


def train(sentences: Sequence[str], path: Path, tokenizer: str, tagger: str, parser: str) -> None:
    """Train a model on sentences of CoNLL-U, with UDPipe's options for each stage. Its report goes to the log."""
    usable = [
        each for each in sentences if all(len(f"{w.form}{w.lemma}".encode()) < _LONGEST_WORD for w in words(each))
    ]
    if len(usable) < len(sentences):
        log.warning("Sentences left out for a word too long for UDPipe: %d.", len(sentences) - len(usable))
    job = {"conllu": "".join(usable), "tokenizer": tokenizer, "tagger": tagger, "parser": parser}
    with subprocess.Popen([*_WORKER, "train", path], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as worker:
        try:
            _send(worker, job)
            said = ""
            for line in cast("IO[bytes]", worker.stderr):
                log.info("%s", said := line.decode(errors="replace").strip())
            if worker.wait():
                cause = said.rstrip(".!") if worker.returncode == 1 else "it crashed"
                raise InputError(f"UDPipe could not train: {cause}. Check the treebanks and the options of its stages.")
        finally:
            worker.kill()


def words(sentence: str) -> list[Word]:
    """Read one sentence of CoNLL-U. The words of a contraction (French *du*) share its place in the text."""
    found, start, end = [], 0, 0
    for line in sentence.split("\n"):
        if line and line[0] != "#":
            number, form, lemma, upos, _, feats, head, deprel, _, misc = line.split("\t")
            if place := _RANGE.search(misc):
                start, end = int(place[1]), int(place[2])
            if number.isdigit():
                found.append(Word(form, lemma, upos, feats, int(head) - 1, deprel, start, end))
    return found


def _process(texts: Sequence[str], model: str, input_format: str) -> list[str]:
    with local_copy(model, "--udpipe") as path:
        try:
            parsed = _run(tuple(dict.fromkeys(texts)), path, path.stat().st_mtime_ns, input_format)
        except ChildProcessError as error:
            raise InputError(
                f"Cannot use the model {model}: {error}. Fetch it again, or give --udpipe another .udpipe file "
                "with a tokenizer, a tagger and a parser."
            ) from error
    return [parsed[text] for text in texts]


@lru_cache(maxsize=1)  # Methods that are compared side by side parse the same texts.
def _run(texts: tuple[str, ...], path: Path, _modified: int, input_format: str) -> dict[str, str]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = max(1, min(cores, _MOST_WORKERS, len(texts) // _TEXTS_PER_WORKER))
    with ExitStack() as stack:
        workers = []
        for _ in range(count):
            pipe = subprocess.PIPE
            worker = subprocess.Popen([*_WORKER, "parse", path, input_format], stdin=pipe, stdout=pipe, stderr=pipe)
            workers.append(stack.enter_context(worker))
            stack.callback(worker.kill)
        for index, worker in enumerate(workers):
            _send(worker, texts[index::count])
        answers = track(_answers(workers, len(texts)), "Parsing", len(texts), "texts")
        return dict(zip(texts, answers, strict=True))


def _send(worker: subprocess.Popen[bytes], job: object) -> None:
    with cast("IO[bytes]", worker.stdin) as stdin:
        stdin.write(json.dumps(job).encode())


def _answers(workers: Sequence[subprocess.Popen[bytes]], total: int) -> Iterator[str]:
    for index in range(total):
        worker = workers[index % len(workers)]
        line = cast("IO[bytes]", worker.stdout).readline()
        if not line.endswith(b"\n"):
            raise _failure(worker)
        yield json.loads(line)
    for worker in workers:
        if worker.wait():
            raise _failure(worker)


def _failure(worker: subprocess.Popen[bytes]) -> ChildProcessError:
    said = cast("IO[bytes]", worker.stderr).read().decode(errors="replace").strip()
    spoke = worker.wait() == 1 and said and "Traceback" not in said
    return ChildProcessError(said.splitlines()[-1].rstrip(".!") if spoke else "it is damaged, and UDPipe failed on it")
