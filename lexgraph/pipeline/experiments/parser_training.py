"""A syntax model for the language of dictionaries: definitions go out as CoNLL-U, and come back to train UDPipe."""

import gzip
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ... import languages
from ...errors import InputError
from ...evaluation import treebank
from ...evaluation.sampling import shuffled
from ...evaluation.treebank import ParserScore
from ...files import StrPath, replacing
from ...hypernyms import udpipe
from ...progress import log
from .material import Dictionaries, Material

TOKENIZER = "epochs=10;dimension=24"
TAGGER = "models=1;iterations=5;use_xpostag=0;provide_xpostag=0"
PARSER = "iterations=5;hidden_layer=100;embedding_xpostag=0"
"""Options of UDPipe's three stages. They train in minutes; its own defaults take hours and score a little more."""


def export_definitions(
    dictionaries: Dictionaries,
    out: StrPath,
    *,
    model: str,
    size: int | None = None,
    seed: int = 0,
    mend: bool = True,
    lang: str | None = None,
    layout: str | None = None,
) -> int:
    """Write definitions, or a random ``size`` of them, as ``model`` parses them; return how many.

    With ``mend``, the language's rules first put each definition's head verbs at the top of its tree.
    """
    if Path(out).exists():
        raise InputError(f"{out} exists, and may hold corrections. Name a new file.")
    material = Material(dictionaries, lang, layout)
    language = languages.load(material.lang)
    by_text = {
        language.parser_prefix(each.sense.text) + each.sense.text: each
        for each in reversed(material.definitions)
        if each.sense.text.strip()
    }
    texts = shuffled(by_text, seed)[:size]
    with replacing(out) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        for text, parsed in zip(texts, udpipe.annotate(texts, model), strict=True):
            definition = by_text[text]
            sentence = treebank.mended(parsed, text, language, material.verbs) if mend else parsed
            headword = " ".join(f"{definition.sense.lemma}:{definition.sense.number}@{definition.source}".split())
            file.write(f"# sent_id = {definition.id}\n# headword = {headword}\n")
            # UDPipe ends each input with a line break, which would teach a tokenizer to rely on it.
            file.write(re.sub(r"(?m)^# (?:newdoc|newpar|sent_id).*\n|SpacesAfter=\\n\|", "", sentence))
    return len(texts)


def train_parser(
    treebanks: Iterable[StrPath],
    out: StrPath,
    *,
    tests: Iterable[StrPath] = (),
    baseline: str | None = None,
    tokenizer: str | None = None,
    tagger: str | None = None,
    parser: str | None = None,
) -> list[ParserScore]:
    """Train a UDPipe model on files of CoNLL-U. Return its scores on ``tests``, after those of ``baseline``."""
    sentences = [sentence for path in treebanks for sentence in _read(path)]
    held_out = {str(path): _read(path) for path in tests}
    if baseline and not held_out:
        raise InputError("Give --test a file of CoNLL-U to compare the models on.")
    if seen := sum(len(set(sentences).intersection(test)) for test in held_out.values()):
        log.warning("Warning: %d test sentences are also in the training files, so the scores are too high.", seen)
    before = _scores(baseline, held_out) if baseline else []  # What can fail does so before the long part.
    with replacing(out) as scratch:
        udpipe.train(shuffled(sentences, 0), scratch, tokenizer or TOKENIZER, tagger or TAGGER, parser or PARSER)
    return before + _scores(str(out), held_out)


def _scores(model: str, tests: Mapping[str, Sequence[str]]) -> list[ParserScore]:
    return [treebank.score(model, name, right, udpipe.reannotate(right, model)) for name, right in tests.items()]


def _read(path: StrPath) -> list[str]:
    """The sentences of a file of CoNLL-U, which may be gzipped."""
    try:
        with (gzip.open if str(path).endswith(".gz") else open)(path, "rt", encoding="utf-8-sig") as file:
            return treebank.sentences(file.read(), str(path))
    except UnicodeDecodeError as error:
        raise InputError(f"Cannot read {path}: CoNLL-U is text in UTF-8. Save it in that encoding.") from error
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error
