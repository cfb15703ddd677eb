"""The driver's exceptions, as messages that name the way out."""

import ssl

from neo4j.exceptions import AuthError, ClientError, DriverError, Neo4jError

from ..errors import DatabaseError


def explain(error: Neo4jError | DriverError, place: str) -> DatabaseError:
    """The error to show for a failure of the database at ``place``."""
    if isinstance(error, DriverError):
        cause = _root(error)
        if isinstance(cause, ssl.SSLCertVerificationError):
            return DatabaseError(
                f"The certificate of {place} is not trusted ({cause.verify_message}). Set SSL_CERT_FILE to your "
                "authority's file, or use the scheme neo4j+ssc:// for a self-signed one."
            )
        said = str(cause).partition("\n")[0]
        checks = "Check that it runs, its address, and the scheme (neo4j+s:// with TLS). " * ("://" in place)
        return DatabaseError(f"No connection to Neo4j at {place} ({said}). {checks}Then repeat the command.")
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


def needs_restart(error: Neo4jError | DriverError) -> bool:
    """Whether Neo4j has stopped serving the database, as after a full disk. It then recovers only by starting anew."""
    fatal = ("TransactionCommitFailed", "TransactionStartFailed", "TransactionLogError", "DatabaseUnavailable")
    return isinstance(error, Neo4jError) and ((error.code or "").endswith(fatal) or "critical error" in str(error))


def is_deadlock(error: BaseException | None) -> bool:
    """Whether an explained error came of two transactions that waited for each other."""
    cause = error and error.__cause__
    return isinstance(cause, Neo4jError) and (cause.code or "").endswith("DeadlockDetected")


def _root(error: BaseException) -> BaseException:
    cause = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
    return _root(cause) if cause else error
