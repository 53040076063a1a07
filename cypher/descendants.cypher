// Every type that derives from a type, directly or not, nearest first.
//
// `via` is the base through which it does, with that `access`. Deriving from an instance counts for its template.
// Caveats: bases
WITH null AS docset,  // null: every docset
     null AS namespace,
     "" AS type  // required: a full name
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, type
MATCH (start:Type {docset: docset}) USING INDEX start:Type(docset, uid)
WHERE start.uid IS NOT NULL AND type IN [start.name, start.uid]
MATCH route = ANY SHORTEST (start)<-[:INHERITS|INSTANCE_OF {docset: docset}]-*(via)
WITH docset, namespace, start, via, size([step IN relationships(route) WHERE type(step) <> 'INSTANCE_OF']) + 1 AS distance
MATCH (via)<-[r:INHERITS {docset: docset}]-(t)
WHERE t <> start AND t.role <> 'instance'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
WITH docset, t, via, r, distance ORDER BY distance, via.name
WITH docset, t, min(distance) AS distance, head(collect([via, r])) AS last
RETURN docset, t.name AS type, distance, last[0].name AS via, last[1].access AS access
ORDER BY docset, distance, type, t.uid
