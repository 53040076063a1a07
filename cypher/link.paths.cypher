// A shortest chain between two types, as a graph.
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
RETURN path
