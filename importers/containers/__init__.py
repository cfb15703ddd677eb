"""File formats that hold articles. Each is recognised here, and its module is imported only to open it."""

import re
from importlib import import_module
from pathlib import Path

from ..articles import Container, Contents
from ..unpacking import plain_name

_XML_ROOT = rb"(?s:\A(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>\s*)*+)<(?:\w+:)?(?:%s)[\s>/]"


def _container(module: str, name: str = "", start: bytes = b"", root: bytes = b"") -> Container:
    """A format that is known by its file's name, its first bytes, or its XML root."""

    def recognises(path: Path, first: bytes) -> bool:
        if name and re.search(name, plain_name(path)):
            return True
        return bool((start or root) and re.match(start or _XML_ROOT % root, first))

    def open_(path: Path) -> Contents:
        contents: Contents = import_module(f".{module}", __name__).read(path)
        return contents

    return Container(module, recognises, open_)


CONTAINERS = (
    _container("stardict", r"\.(?:ifo|idx|syn)$", b"StarDict's dict ifo file"),
    _container("dictd", r"\.(?:index|dict)$"),
    _container("dsl", r"\.dsl$", rb"#(?:NAME|INDEX_LANGUAGE|SOURCE_CODE_PAGE)\s"),
    _container("wiktextract", r"\.(?:jsonl|ndjson)$", rb'\{\s*"'),
    _container("xdxf", r"\.xdxf$", root=b"xdxf"),
    _container("lift", r"\.lift$", root=b"lift"),
    _container("fb2", r"\.fb2$", root=b"FictionBook"),
    _container("lmf", root=b"LexicalResource"),
    _container("ruwordnet", r"^(?:synsets|senses|synset_relations)\.v\.xml$", root=b"synsets"),
    _container("ruthes", r"^(?:concepts|text_entry|relations|synonyms)\.xml$", root=b"concepts"),
    _container("tei", r"\.tei$", root=b"TEI|TEI.2|teiCorpus|xml|entry|body|text"),
)
