"""The sizes past which input is refused. Each is well above what real dictionaries need."""

UNPACKED_BYTES = 1 << 30
"""A file that is read whole. Littré unpacks to a tenth of this."""

PACKING_RATIO = 200
"""How many times a file may grow in unpacking, once it is past ``SMALL_BYTES``. Text grows 3 to 30 times."""

SMALL_BYTES = 32 << 20

ARTICLE_CHARACTERS = 4_000_000

HEADWORD_CHARACTERS = 200

NESTING = 32
"""Files within included files."""

OPTIONAL_PARTS = 6
"""Bracketed parts of one DSL headword. Each doubles the number of its spellings."""

ARCHIVE_FILES = 10_000
