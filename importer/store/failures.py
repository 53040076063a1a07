"""The driver's errors in our words, each with its cause and its remedy."""

import re
from collections.abc import Iterator

from importer.deferred import neo4j, ssl
from importer.errors import DatabaseError, ImporterError, InputError
from importer.model import Access

_OLDEST_SERVER = (5, 26)
_STATEMENT_CODES = ("Neo.ClientError.Statement", "Neo.ClientError.Schema", "Neo.ClientError.Procedure")
# Neo4j has no code for a full disk. These are what follows from one.
_DISK_CODES = ("TransactionLogError", "TransactionCommitFailed")
_DISK_WORDS = re.compile("critical error|No space left")


class TooLargeError(DatabaseError):
    """A transaction ran out of memory. The driver would retry it, which cannot help."""


class TimedOutError(DatabaseError):
    """A transaction passed its time limit, at work or waiting for a lock."""


class StatementError(DatabaseError):
    """The server refused the statement itself."""


class UnavailableError(DatabaseError):
    """A later attempt may succeed, as after a restart, a change of leader or a deadlock."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} Run the command again.")
        self.cause = cause


def translate(error: Exception, access: Access, reached: bool) -> ImporterError:
    """`reached` says whether this server has ever answered us."""
    if isinstance(error, neo4j.exceptions.Neo4jError):
        return _refusal(error, access)
    uri, causes = access.uri, list(_causes(error))
    if isinstance(error, neo4j.exceptions.ConfigurationError):
        if "Bolt Protocol" in str(error):  # The server lacks a feature that we ask for.
            return _too_old(uri)
        return InputError(f"NEO4J_URI {uri} cannot be used: {error}")
    for cause in causes:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return DatabaseError(
                f"The TLS certificate of Neo4j at {uri} was refused: {cause.verify_message.rstrip('.')}. "
                "Check the host name, or set SSL_CERT_FILE to the certificate of its issuer."
            )
        if isinstance(cause, neo4j.exceptions.Neo4jError):  # A cluster answered, but gave no routes.
            return _refusal(cause, access)
    if reached:
        return UnavailableError(f"Lost the connection to Neo4j at {uri}.")
    reason = next((c.strerror or str(c) for c in reversed(causes) if isinstance(c, OSError)), None)
    reason = f" ({reason})" if reason else ""
    if any(type(cause).__name__ == "BoltSecurityError" for cause in causes):  # The class is not public.
        return DatabaseError(
            f"The TLS handshake with Neo4j at {uri} failed{reason}. "
            "Check that the server has TLS switched on for this port."
        )
    hint = "" if "+s" in uri else " A server that demands TLS needs +s after the scheme."
    return DatabaseError(
        f"Cannot reach Neo4j at {uri}{reason}. Check NEO4J_URI, and that the server is running."
        + ("" if any(isinstance(cause, ConnectionRefusedError) for cause in causes) else hint)
    )


def require_new_enough(uri: str, agent: str) -> None:
    """`agent` is what the server calls itself, such as Neo4j/5.26.30."""
    version = tuple(map(int, re.findall(r"\d+", agent.partition("/")[2])[:2]))
    if version and version < _OLDEST_SERVER:
        raise _too_old(f"{uri} ({agent})")


def _too_old(server: str) -> DatabaseError:
    return DatabaseError(f"Neo4j at {server} is too old. Use {'.'.join(map(str, _OLDEST_SERVER))} or later.")


def _refusal(error: "neo4j.exceptions.Neo4jError", access: Access) -> ImporterError:
    server, code = f"Neo4j at {access.uri}", error.code or ""
    message = (error.message or "").strip().partition("\n")[0]
    if code.endswith("CredentialsExpired"):
        return DatabaseError(
            f"{server} says that the password of {access.username} has expired. "
            "Log in with Neo4j Browser or cypher-shell to choose a new one, and put it in NEO4J_PASSWORD."
        )
    if code.endswith("AuthenticationRateLimit"):
        return DatabaseError(
            f"{server} refused the login after too many wrong ones. "
            "Check NEO4J_USERNAME and NEO4J_PASSWORD, and wait a few seconds."
        )
    if isinstance(error, neo4j.exceptions.AuthError):
        return DatabaseError(f"{server} refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.")
    if code.endswith("DatabaseNotFound"):
        return DatabaseError(f"{server} has no database {access.database!r}. Check NEO4J_DATABASE.")
    if "Memory" in code:
        return TooLargeError(f"{server} ran out of memory: {message}")
    if "TimedOut" in code or code.endswith(("LockClientStopped", "LockAcquisitionTimeout")):
        return TimedOutError(f"{server} stopped the transaction: {message}")
    if code.endswith("AccessMode"):
        return StatementError("This statement would change the database. Pass `write=True` to allow that.")
    if code.startswith(_STATEMENT_CODES):
        return StatementError(f"Neo4j refused the statement: {message}")
    if code.endswith(_DISK_CODES) or _DISK_WORDS.search(error.message or ""):
        return DatabaseError(
            f"{server} could not write to its disk, which may be full ({code}). Make room and run the "
            "command again. A server of your own needs a restart first."
        )
    if code.endswith("DeadlockDetected"):
        return UnavailableError(f"Another transaction on {server} was in the way.")
    # Only a neo4j:// address can lead to another member, which may take writes.
    stuck = code.endswith(("NotALeader", "ReadOnlyDatabase")) and access.uri.startswith("bolt")
    if error.is_retryable() and not stuck:
        return UnavailableError(f"{server} is not ready: {message} ({code}).")
    return DatabaseError(f"{server} failed: {message} ({code})")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    """The driver wraps a cause several times, and groups those of several addresses."""
    if error is not None:
        yield error
        for inner in (*getattr(error, "exceptions", ()), error.__cause__):
            yield from _causes(inner)
