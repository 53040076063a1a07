"""Runs one batch of a delta. Each statement does many things, because a round trip to a cloud is slow."""

from typing import Any

from importer.store.database import Run
from importer.store.delta import Section
from importer.store.records import OUR_LINK_PROPERTIES, OUR_PROPERTIES

# Each type that the batch touches is looked up once; the other rows name types by their position.
# A relationship's properties follow in order, as the driver is slow with each further map.
_CREATE = """
CALL () {
  UNWIND range(0, size($stored) - 1) AS position
  MATCH (t:Type {docset: $docset, uid: $stored[position]})
  WITH t ORDER BY position
  RETURN collect(t) AS stored
}
CALL () {
  UNWIND range(0, size($types) - 1) AS position
  WITH position, $types[position] AS properties
  MERGE (t:Type {docset: $docset, uid: properties.uid})
  SET t += properties
  WITH t ORDER BY position
  RETURN collect(t) AS new
}
// A type that somebody has just deleted would shift the positions. Null makes the statement fail instead.
WITH CASE WHEN size(stored) = size($stored) THEN [t IN new + stored | t] END AS types
CALL (types) {
  UNWIND $Member AS row
  WITH row, types[row[0]] AS owner
  CREATE (owner)-[:HAS_FIELD]->(m:Member {
    docset: $docset, name: row[1].name, visibility: row[1].visibility,
    type: row[1].type, static: row[1].static
  })
  WITH m, row UNWIND row[2] AS link
  WITH m, link, types[link[0]] AS target
  CREATE (m)-[:OF_TYPE {indirect: link[1]}]->(target)
}
CALL (types) {
  UNWIND $Method AS row
  WITH row, types[row[0]] AS owner
  CREATE (owner)-[:HAS_METHOD]->(m:Method {
    docset: $docset, name: row[1].name, visibility: row[1].visibility, static: row[1].static,
    virtual: row[1].virtual, pure: row[1].pure, signal: row[1].signal,
    overloads: row[1].overloads, signatures: row[1].signatures
  })
  WITH m, row UNWIND row[2] AS link
  WITH m, types[link[0]] AS target
  CREATE (m)-[:MENTIONS]->(target)
}
CALL (types) {
  UNWIND $INHERITS AS row
  WITH row, types[row[0]] AS t, types[row[1]] AS target
  CREATE (t)-[:INHERITS {docset: $docset, access: row[2]}]->(target)
}
CALL (types) {
  UNWIND $USES AS row
  WITH row, types[row[0]] AS t, types[row[1]] AS target
  CREATE (t)-[:USES {docset: $docset, fields: row[2], methods: row[3]}]->(target)
}
CALL (types) {
  UNWIND $INSTANCE_OF AS row
  WITH types[row[0]] AS t, types[row[1]] AS target
  CREATE (t)-[:INSTANCE_OF {docset: $docset}]->(target)
}
CALL (types) {
  UNWIND $SPECIALIZES AS row
  WITH types[row[0]] AS t, types[row[1]] AS target
  CREATE (t)-[:SPECIALIZES {docset: $docset}]->(target)
}
"""
# An id may be reused once its node is gone, so each match checks the docset too.
_UPDATE = """
CALL () {
  UNWIND $OF_TYPE AS row
  MATCH (m {docset: $docset}) WHERE elementId(m) = row[0]
  MATCH (target:Type {docset: $docset, uid: row[1]})
  CREATE (m)-[:OF_TYPE {indirect: row[2].indirect}]->(target)
}
CALL () {
  UNWIND $MENTIONS AS row
  MATCH (m {docset: $docset}) WHERE elementId(m) = row[0]
  MATCH (target:Type {docset: $docset, uid: row[1]})
  CREATE (m)-[:MENTIONS]->(target)
}
CALL () {
  UNWIND $changed_nodes AS row
  MATCH (n {docset: $docset}) WHERE elementId(n) = row[0]
  SET n += row[1]
}
CALL () {
  UNWIND $changed_links AS row
  MATCH (n)-[r]->() WHERE elementId(r) = row[0] AND n.docset = $docset
  SET r += row[1]
}
CALL () {
  UNWIND $gone_links AS id
  MATCH (n)-[r]->() WHERE elementId(r) = id AND n.docset = $docset
  DELETE r
}
CALL () {
  UNWIND $gone_nodes AS id
  MATCH (n {docset: $docset}) WHERE elementId(n) = id
  DETACH DELETE n
}
"""
_UPDATES = ("OF_TYPE", "MENTIONS", "changed_nodes", "changed_links", "gone_links", "gone_nodes")
_BETWEEN_TYPES = ("INHERITS", "USES", "INSTANCE_OF", "SPECIALIZES")

_WITH_USER_DATA = """
UNWIND $ids AS id
MATCH (n {docset: $docset}) WHERE elementId(n) = id
WITH id, n, [label IN labels(n) WHERE label IN keys($ours)][0] AS label
WHERE size(labels(n)) > 1
   OR any(key IN keys(n) WHERE NOT key IN $ours[label] + 'docset')
   OR EXISTS {
     (n)-[r]-(other)
     WHERE other.docset IS NULL OR other.docset <> $docset
        OR any(key IN keys(r) WHERE NOT key IN $link_properties + 'docset')
        OR NOT (type(r) IN ['HAS_FIELD', 'HAS_METHOD', 'OF_TYPE', 'MENTIONS'] OR r.docset IS NOT NULL)
   }
RETURN id
"""


_LINKS_WITH_USER_DATA = """
UNWIND $ids AS id
MATCH ()-[r]->() WHERE elementId(r) = id AND any(key IN keys(r) WHERE NOT key IN $link_properties + 'docset')
RETURN id
"""


class _Positions(dict[str, int]):
    def __missing__(self, uid: str) -> int:
        position = self[uid] = len(self)
        return position


def write_batch(run: Run, docset: str, batch: dict[Section, list[Any]]) -> None:
    new = batch["types"]
    at = _Positions((properties["uid"], position) for position, properties in enumerate(new))
    rows: dict[str, list[Any]] = {}  # Of lists, as the driver packs a tuple several times more slowly.
    for name in ("Member", "Method"):
        rows[name] = [
            [at[owner], p, [[at[uid], *lp.values()] for uid, lp in links] if links else None]
            for owner, p, links in batch[name]
        ]
    for name in _BETWEEN_TYPES:
        rows[name] = [[at[start], at[end], *properties.values()] for start, end, properties in batch[name]]
    if at:
        run(_CREATE, docset=docset, types=new, stored=list(at)[len(new) :], **rows)
    if any(batch[name] for name in _UPDATES):
        run(_UPDATE, docset=docset, **{name: batch[name] for name in _UPDATES})


def links_with_user_data(run: Run, ids: list[str]) -> set[str]:
    return {record[0] for record in run(_LINKS_WITH_USER_DATA, ids=ids, link_properties=OUR_LINK_PROPERTIES)}


def with_user_data(run: Run, docset: str, ids: list[str]) -> set[str]:
    """Return those of our nodes that carry a label, property or relationship that we did not write."""
    found = run(
        _WITH_USER_DATA, docset=docset, ids=ids, ours=OUR_PROPERTIES, link_properties=OUR_LINK_PROPERTIES
    )
    return {record[0] for record in found}
