"""Verb taxonomies and verb classes from dictionaries, in Neo4j.

The public names are listed in ``__init__.pyi``. Each is imported on first use, which keeps commands quick to start.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
