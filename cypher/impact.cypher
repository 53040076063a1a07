// Every type that a change to a type can reach, with the distance and the reason.
//
// `reason` is one of the ways in which the type depends on `via`, which is a step nearer.
// Caveats: bases, uses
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
WITH docset, namespace, signatures, start, reduce(found = {all: [start], levels: [[start]]}, n IN range(1, reach) |
  CASE WHEN size(found.levels[-1]) = 0 THEN found ELSE head([level IN [COLLECT {
    UNWIND found.levels[-1] AS near
    MATCH (near)<-[:INSTANCE_OF*0..1 {docset: docset}]-()<-[r:INHERITS|USES {docset: docset}]-(t)
    WHERE (signatures OR r.fields IS NULL OR r.fields <> [])
    WITH DISTINCT t WHERE NOT t IN found.all
    RETURN t
  }] | {all: found.all + level, levels: found.levels + [level]}]) END).levels AS levels
UNWIND range(0, size(levels) - 1) AS steps
UNWIND levels[steps] AS near
MATCH (near)<-[:INSTANCE_OF*0..1 {docset: docset}]-(via)<-[r:INHERITS|USES {docset: docset}]-(t)
WHERE t <> start AND t.role <> 'instance' AND (signatures OR r.fields IS NULL OR r.fields <> [])
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
WITH docset, t, via, r, steps + 1 AS distance ORDER BY distance, type(r), r.fields = [], via.name
WITH docset, t, min(distance) AS distance, head(collect(via)) AS via, head(collect(r)) AS r
RETURN docset, t.name AS type, distance,
       CASE
         WHEN type(r) = 'INHERITS' THEN 'inherits'
         WHEN r.fields <> [] THEN 'field ' + r.fields[0]
         ELSE 'method ' + r.methods[0]
       END AS reason,
       via.name AS via
ORDER BY docset, distance, type, t.uid
