"""Deletes what belongs to a docset but hangs on none of its types."""

from importer.store.database import Run

# Somebody deleted the owner by hand. No index finds these, so this runs only when the census is off.
_ORPHANS = """
CALL () {
  MATCH (m:Member {docset: $docset}) WHERE NOT (m)<-[:HAS_FIELD]-(:Type {docset: $docset}) RETURN m
  UNION ALL
  MATCH (m:Method {docset: $docset}) WHERE NOT (m)<-[:HAS_METHOD]-(:Type {docset: $docset}) RETURN m
}
RETURN collect(elementId(m))
"""
_BOOKS = """
CALL () {
  MATCH (n:ImporterLoad {docset: $docset}) RETURN n
  UNION ALL
  MATCH (n:Docset {docset: $docset}) RETURN n
  UNION ALL
  MATCH (n:ImporterState {docset: $docset}) RETURN n
}
DETACH DELETE n
"""


def orphans(run: Run, docset: str) -> list[str]:
    """Return the ids of fields and methods that have no owner."""
    ids: list[str] = run(_ORPHANS, docset=docset)[0][0]
    return ids


def forget_docset(run: Run, docset: str) -> None:
    """Delete the docset's own node, its history and its state."""
    run(_BOOKS, docset=docset)
