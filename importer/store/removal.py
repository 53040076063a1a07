"""Finds and deletes all that belongs to a docset."""

from importer.store.database import Run

# Somebody deleted the owner by hand. No index finds these, so this runs only when the census is off.
_ORPHANS = """
CALL () {
  MATCH (m:Member {docset: $docset}) WHERE NOT (m)<-[:HAS_FIELD]-(:Type {docset: $docset}) RETURN m
  UNION ALL
  MATCH (m:Method {docset: $docset}) WHERE NOT (m)<-[:HAS_METHOD]-(:Type {docset: $docset}) RETURN m
}
RETURN elementId(m)
"""
_TYPES = """
MATCH (t:Type {docset: $docset}) USING INDEX SEEK t:Type(docset, uid) WHERE t.uid IS NOT NULL
RETURN [(t)-[:HAS_FIELD|HAS_METHOD]->(m:Member|Method {docset: $docset}) | elementId(m)] + elementId(t)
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
    return [record[0] for record in run(_ORPHANS, docset=docset)]


def type_ids(run: Run, docset: str) -> list[list[str]]:
    """Return for each type the ids of its members, then its own."""
    return [record[0] for record in run(_TYPES, docset=docset)]


def forget_docset(run: Run, docset: str) -> None:
    """Delete the docset's own node, its history and its state."""
    run(_BOOKS, docset=docset)
