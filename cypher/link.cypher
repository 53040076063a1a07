// A shortest chain of bases and members between two types.
//
// Each row reads from `type` to `target`, whichever way the chain passes through it.
// Caveats: bases, uses
WITH null AS docset,  // null: every docset
     "" AS type,  // required: a full name
     "" AS to,  // required: a full name
     true AS signatures,  // false: bases and fields only
     false AS directed  // true: only from type towards to
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, type, to, signatures, directed
MATCH (start:Type {docset: docset}) USING INDEX SEEK start:Type(docset, uid)
WHERE start.uid IS NOT NULL AND type IN [start.name, start.uid]
WITH docset, to, signatures, directed, start
MATCH (goal:Type {docset: docset}) USING INDEX SEEK goal:Type(docset, uid)
WHERE goal.uid IS NOT NULL AND to IN [goal.name, goal.uid]
CALL (docset, signatures, directed, start, goal) {
  WITH * WHERE directed
  MATCH path = shortestPath((start)-[:INHERITS|INSTANCE_OF|SPECIALIZES|USES*0..]->(goal))
  WHERE all(r IN relationships(path) WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> []))
  RETURN path
  UNION
  WITH * WHERE NOT directed
  MATCH path = shortestPath((start)-[:INHERITS|INSTANCE_OF|SPECIALIZES|USES*0..]-(goal))
  WHERE all(r IN relationships(path) WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> []))
  RETURN path
}
UNWIND range(1, length(path)) AS step
WITH docset, step, relationships(path)[step - 1] AS r
RETURN docset, step, startNode(r).name AS type,
       CASE
         WHEN type(r) = 'INHERITS' THEN 'inherits'
         WHEN type(r) = 'INSTANCE_OF' THEN 'instance of'
         WHEN type(r) = 'SPECIALIZES' THEN 'specialises'
         WHEN r.fields <> [] THEN 'field ' + r.fields[0]
         ELSE 'method ' + r.methods[0]
       END AS reason,
       endNode(r).name AS target
ORDER BY docset, step
