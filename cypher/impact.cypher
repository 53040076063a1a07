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
MATCH (start:Type {docset: docset}) USING INDEX start:Type(docset, uid)
WHERE start.uid IS NOT NULL AND type IN [start.name, start.uid]
MATCH route = ANY SHORTEST (start)<-[r:INHERITS|INSTANCE_OF|USES
  WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> [])]-*(via)
WITH docset, namespace, signatures, start, via,
     size([step IN relationships(route) WHERE type(step) <> 'INSTANCE_OF']) + 1 AS distance
MATCH (via)<-[r:INHERITS|USES {docset: docset}]-(t)
WHERE t <> start AND t.role <> 'instance' AND (signatures OR r.fields IS NULL OR r.fields <> [])
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
WITH docset, t, via, r, distance ORDER BY distance, type(r), r.fields = [], via.name
WITH docset, t, min(distance) AS distance, head(collect(via)) AS via, head(collect(r)) AS r
RETURN docset, t.name AS type, distance,
       CASE
         WHEN type(r) = 'INHERITS' THEN 'inherits'
         WHEN r.fields <> [] THEN 'field ' + r.fields[0]
         ELSE 'method ' + r.methods[0]
       END AS reason,
       via.name AS via
ORDER BY docset, distance, type, t.uid
