"""The errors that lexgraph raises on purpose. Each message names the cause and the way out."""


class LexgraphError(Exception):
    """The base of all errors that are meant for the user."""


class InputError(LexgraphError):
    """A file, model or option cannot be used."""


class DatabaseError(LexgraphError):
    """Neo4j cannot be started or reached, or the graph is in no state for the request."""


class NotFoundError(LexgraphError):
    """The graph has no such verb, sense, source or class."""
