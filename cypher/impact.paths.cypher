// The shortest routes from each type that a change can reach, as a graph.
WITH null AS docset,  // null: every docset
     null AS namespace,
     "" AS type,  // required: a full name
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, type, signatures
MATCH (start:Type {docset: docset}) USING INDEX SEEK start:Type(docset, uid)
WHERE start.uid IS NOT NULL AND type IN [start.name, start.uid]
CALL (docset, start) {
  MATCH (start)<-[:INHERITS|INSTANCE_OF|USES* {docset: docset}]-(t)
  RETURN count(DISTINCT t) AS reach
}
// Level n holds the types that are n steps away. ANY SHORTEST would take for ever on stacked diamonds.
WITH docset, namespace, signatures, reduce(found = {all: [start], levels: [[start]]}, n IN range(1, reach) |
  CASE WHEN size(found.levels[-1]) = 0 THEN found ELSE head([level IN [COLLECT {
    UNWIND found.levels[-1] AS near
    MATCH (near)<-[:INSTANCE_OF*0..1 {docset: docset}]-()<-[r:INHERITS|USES {docset: docset}]-(t)
    WHERE (signatures OR r.fields IS NULL OR r.fields <> [])
    WITH DISTINCT t WHERE NOT t IN found.all
    RETURN t
  }] | {all: found.all + level, levels: found.levels + [level]}]) END).levels AS levels
UNWIND range(0, size(levels) - 1) AS steps
UNWIND levels[steps] AS near
MATCH path = (near)<-[:INSTANCE_OF*0..1 {docset: docset}]-()<-[r:INHERITS|USES {docset: docset}]-(t)
WHERE t IN levels[steps + 1] AND (signatures OR r.fields IS NULL OR r.fields <> [])
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
RETURN path
