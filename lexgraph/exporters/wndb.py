"""Princeton's database files, as ``man 5 wndb`` describes them, in UTF-8."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import wrap

from ..errors import InputError
from ..progress import log
from .wordnet import Member, Synset, Wordnet

# The widths of the format's fields.
MAX_WORDS, MAX_POINTERS, MAX_LEX_IDS, MAX_OFFSET = 255, 999, 16, 99_999_999
# The buffers of Princeton's own library, in bytes, less a margin.
MAX_LINE, MAX_GLOSS, MAX_WORD = 15_000, 3000, 200
POINTER_BYTES = len(" ~ 00000000 v 0000")
# The fifteen lexicographer files of verbs come first. 44 is for adjectives.
VERB_FILES = [*range(29, 44), *range(45, 100)]

_IN_WORDS = str.maketrans(" ()|%", "_[]//")
_IN_GLOSSES = str.maketrans('|"', "/'")


@dataclass(eq=False, slots=True)
class _Line:
    """A line of ``data.verb``."""

    synset: Synset
    gloss: str
    lexfile: int = 0
    words: dict[str, tuple[str, int]] = field(default_factory=dict)
    """By its form in the index: each word's spelling and ``lex_id``."""
    pointers: list[tuple[str, "_Line", str]] = field(default_factory=list)
    offset: int = 0

    def encode(self) -> bytes:
        words = " ".join([f"{word} {lex_id:x}" for word, lex_id in self.words.values()])
        pointers = "".join([f" {symbol} {line.offset:08} v {ends}" for symbol, line, ends in self.pointers])
        counted = f"{len(self.words):02x} {words} {len(self.pointers):03}{pointers}"
        return f"{self.offset:08} {self.lexfile} v {counted} 00 | {self.gloss}  \n".encode()


def write_wndb(wordnet: Wordnet, folder: Path) -> None:
    """Write all the files that readers open, those of the other parts of speech among them."""
    places = _lay_out(wordnet.synsets)
    lines = list(dict.fromkeys(line for line, _ in places.values()))
    _point(lines, places)
    header = _header(wordnet)
    offset = len(header)
    for line in lines:
        line.offset = offset
        if offset > MAX_OFFSET:
            raise InputError("WNDB holds at most 100 MB. Export fewer sources, or no examples, or use --format lmf.")
        offset += len(line.encode())
    index, keys = _indexes(wordnet, places)
    files = {f"{kind}.{part}": header for kind in ("data", "index") for part in ("noun", "adj", "adv")}
    files |= dict.fromkeys(["noun.exc", "verb.exc", "adj.exc", "adv.exc", "cntlist.rev"], b"")
    files |= {
        "data.verb": header + b"".join(line.encode() for line in lines),
        "index.verb": _searchable([*header.splitlines(keepends=True), *map(str.encode, index)]),
        "index.sense": "".join(keys).encode(),
        "lexnames": _lexnames(max(line.lexfile for line in lines)).encode(),
        "sents.vrb": b"",
        "sentidx.vrb": b"",
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _cut(text: str, size: int) -> str:
    return text.encode()[:size].decode(errors="ignore")


def _gloss(synset: Synset) -> str:
    """The definitions, then as many examples as fit."""
    gloss = "; ".join(text for text, _ in synset.glosses).translate(_IN_GLOSSES)
    if len(gloss.encode()) > MAX_GLOSS:
        return _cut(gloss, MAX_GLOSS - 3) + "..."
    for member in synset.members:
        for text, _ in member.examples:
            longer = f'{gloss}; "{text.translate(_IN_GLOSSES)}"'
            if len(longer.encode()) <= MAX_GLOSS:
                gloss = longer
    return gloss.removeprefix("; ")


def _lay_out(synsets: list[Synset]) -> dict[Member, tuple[_Line, str]]:
    """Give each sense its line, and its form in the index. A synset of too many words goes on in further lines."""
    places = {}
    used: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for synset in synsets:
        line, size = _Line(synset, _gloss(synset)), 0
        for member in synset.members:
            word = _cut(member.lemma.translate(_IN_WORDS), MAX_WORD)
            size += len(word.encode()) + 3
            if len(line.words) == MAX_WORDS or size > MAX_LINE // 2:
                log.warning("WNDB: the synset of “%s” has too many words, and is split.", synset.members[0].lemma)
                _number(line, used)
                line, size = _Line(synset, line.gloss), 0
            line.words.setdefault(word.lower(), (word, 0))
            places[member] = line, word.lower()
        _number(line, used)
    return places


def _number(line: _Line, used: dict[str, Counter[int]]) -> None:
    """Put a line in the first lexicographer file where each of its words has a ``lex_id`` to spare."""
    for line.lexfile in VERB_FILES:
        if all(used[form][line.lexfile] < MAX_LEX_IDS for form in line.words):
            break
    else:
        raise InputError(
            f"“{max(line.words, key=lambda form: used[form].total())}” has more senses than WNDB can number. "
            "Export fewer sources, or use --format lmf."
        )
    for form, (word, _) in line.words.items():
        line.words[form] = word, used[form][line.lexfile]
        used[form][line.lexfile] += 1


def _point(lines: list[_Line], places: dict[Member, tuple[_Line, str]]) -> None:
    """Add the pointers. Where they overflow a line, the weakest to hyponyms go: the hyponyms still point back."""
    parts = defaultdict(list)
    for line in lines:
        parts[line.synset].append(line)
    for member, (line, form) in places.items():
        for link in member.links:
            if link.name == "antonym":
                target, other = places[link.target]
                ends = f"{list(line.words).index(form) + 1:02x}{list(target.words).index(other) + 1:02x}"
                line.pointers.append(("!", target, ends))
    for line in lines:
        synset = line.synset
        pointers = [("@", parts[link.target][0], "0000") for link in synset.hypernyms] + line.pointers
        if line is parts[synset][0]:
            strongest = sorted(synset.hyponyms, key=lambda link: -(link.confidence or 0))
            pointers += [("~", part, "0000") for link in strongest for part in parts[link.target]]
        line.pointers = []
        room = min(MAX_POINTERS, (MAX_LINE - len(line.encode())) // POINTER_BYTES)
        line.pointers = pointers[:room]
        if len(pointers) > room:
            log.warning(
                "WNDB: “%s” has room for %d of its %d pointers. The hyponyms left out still point to it.",
                *(synset.members[0].lemma, room, len(pointers)),
            )


def _indexes(wordnet: Wordnet, places: dict[Member, tuple[_Line, str]]) -> tuple[list[str], list[str]]:
    """The lines of ``index.verb`` and ``index.sense``, sorted for binary search."""
    senses: defaultdict[str, dict[_Line, None]] = defaultdict(dict)
    for word in wordnet.words:
        for sense in word.senses:
            line, form = places[sense]
            senses[form][line] = None
    index, keys = [], []
    for form, lines in senses.items():
        symbols = sorted({symbol for line in lines for symbol, _, _ in line.pointers})
        offsets = [f"{line.offset:08}" for line in lines]
        fields = [form, "v", len(lines), len(symbols), *symbols, len(lines), 0, *offsets]
        index.append(" ".join(map(str, fields)) + "  \n")
        for number, line in enumerate(lines, 1):
            keys.append(f"{form}%2:{line.lexfile}:{line.words[form][1]:02}:: {line.offset:08} {number} 0\n")
    return sorted(index), sorted(keys)


def _searchable(lines: list[bytes]) -> bytes:
    """Princeton's binary search steps over the end of a file whose last line is longer than the one before it."""
    *others, before, last = lines
    return b"".join([*others, before[:-1].ljust(len(last)), b"\n", last])


def _header(wordnet: Wordnet) -> bytes:
    about = wordnet.lexicon
    facts = {
        "Name": about.name,
        "Version": about.version,
        "Language": wordnet.lang,
        "Sources": "; ".join(wordnet.sources),
        "Licence": about.license,
        "Contact": about.email,
        "URL": about.url,
        "Citation": about.citation,
    }
    lines = [line for name, value in facts.items() if value for line in wrap(f"{name}: {value}", 200)]
    return "".join(f"  {number} {line}  \n" for number, line in enumerate(lines, 1)).encode()


def _lexnames(last: int) -> str:
    """Princeton's numbers, under names that claim no semantic field: the files only keep ``lex_id`` within a digit."""
    parts = {0: ("adj", 3), 1: ("adj", 3), 2: ("adv", 4), 44: ("adj", 3)} | dict.fromkeys(VERB_FILES, ("verb", 2))
    numbered = [(number, *parts.get(number, ("noun", 1))) for number in range(max(last, 44) + 1)]
    return "".join(f"{number:02}\t{part}.{number:02}\t{category}\n" for number, part, category in numbered)
