// Every type that derives from a type, directly or not, nearest first.
//
// `via` is the base through which it does, with that `access`. Deriving from an instance counts for its template.
// Caveats: bases
WITH null AS docset,  // null: every docset
     null AS namespace,
     "" AS type  // required: a full name
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, type
MATCH (start:Type {docset: docset}) USING INDEX SEEK start:Type(docset, uid)
WHERE start.uid IS NOT NULL AND type IN [start.name, start.uid]
CALL (docset, start) {
  MATCH (start)<-[:INHERITS|INSTANCE_OF* {docset: docset}]-(t)
  RETURN count(DISTINCT t) AS reach
}
// Level n holds the types that are n steps away. ANY SHORTEST would take for ever on stacked diamonds.
WITH docset, namespace, start, reduce(found = {all: [start], levels: [[start]]}, n IN range(1, reach) |
  CASE WHEN size(found.levels[-1]) = 0 THEN found ELSE head([level IN [COLLECT {
    UNWIND found.levels[-1] AS near
    MATCH (near)<-[:INSTANCE_OF*0..1 {docset: docset}]-()<-[:INHERITS {docset: docset}]-(t)
    WITH DISTINCT t WHERE NOT t IN found.all
    RETURN t
  }] | {all: found.all + level, levels: found.levels + [level]}]) END).levels AS levels
UNWIND range(0, size(levels) - 1) AS steps
UNWIND levels[steps] AS near
MATCH (near)<-[:INSTANCE_OF*0..1 {docset: docset}]-(via)<-[r:INHERITS {docset: docset}]-(t)
WHERE t <> start AND t.role <> 'instance'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
WITH docset, t, via, r, steps + 1 AS distance ORDER BY distance, via.name
WITH docset, t, min(distance) AS distance, head(collect([via, r])) AS last
RETURN docset, t.name AS type, distance, last[0].name AS via, last[1].access AS access
ORDER BY docset, distance, type, t.uid
