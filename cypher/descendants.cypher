// Every type that derives from a type, directly or not, nearest first.
//
// `via` is the base through which it does, with that `access`. Deriving from an instance counts for its template.
// Caveats: bases
WITH null AS docset,  // null: every docset
     null AS namespace,
     "" AS type  // required: a full name
MATCH (d:Docset) WHERE d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, type
MATCH (start:Type {docset: docset}) WHERE type IN [start.name, start.uid]
// An outside base is stored as written, and its heirs mention its full name. One spelling may have two meanings.
UNWIND [start] + COLLECT {
  MATCH (start {role: 'external'})<-[m:MENTIONS]-(:Type)-[:INHERITS]->(written {role: 'external'})
  WHERE 'base' IN m.roles AND written.simple_name = start.simple_name
  WITH DISTINCT start, written
  WHERE NOT EXISTS {
    MATCH (written)<-[:INHERITS]-()-[n:MENTIONS]->(other {role: 'external', simple_name: start.simple_name})
    WHERE 'base' IN n.roles AND other <> start
  }
  RETURN written
} AS named
MATCH (named)<-[:INSTANCE_OF*0..1 {docset: docset}]-(top)
MATCH route = (top)<-[:INHERITS|SHARES_BASE*0.. {docset: docset}]-(near)
WITH docset, namespace, start, near, min(length(route)) + 1 AS distance
MATCH (near)<-[:INSTANCE_OF*0..1 {docset: docset}]-(via)<-[r:INHERITS {docset: docset}]-(t)
WHERE t <> start AND t.role <> 'instance'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
WITH * ORDER BY distance, via.name
WITH docset, t, min(distance) AS distance, head(collect(via)) AS via, head(collect(r)) AS r
RETURN docset, t.name AS type, distance, via.name AS via, r.access AS access
ORDER BY docset, distance, type, t.uid
