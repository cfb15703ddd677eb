"""The driver's exceptions, as messages that name the way out."""

from neo4j.exceptions import AuthError, ClientError, DriverError, Neo4jError

from ..errors import DatabaseError


def explain(error: Neo4jError | DriverError, place: str) -> DatabaseError:
    """The error to show for a failure of the database at ``place``."""
    if isinstance(error, DriverError):
        cause = str(error.__cause__ or error).splitlines()[0]
        return DatabaseError(
            f"No connection to Neo4j at {place} ({cause}). "
            "Check the address and that the server runs, then repeat the command."
        )
    code = error.code or ""
    if isinstance(error, AuthError) or code.endswith("AuthenticationRateLimit"):
        return DatabaseError(f"Neo4j at {place} refused the login. Set NEO4J_USERNAME and NEO4J_PASSWORD.")
    if code.endswith("DatabaseNotFound"):
        return DatabaseError(f"Neo4j at {place} has no such database. Check NEO4J_DATABASE. ({error.message})")
    if code.endswith("Statement.AccessMode"):
        return DatabaseError("This query changes the graph. Add --write to allow that.")
    if isinstance(error, ClientError):
        return DatabaseError(f"Neo4j refused the query: {error.message}")
    return DatabaseError(
        f"Neo4j at {place} failed: {error.message} Check its free disk space and memory, then repeat the command."
    )
