// Each dependency that lies on a cycle, with a shortest way back, as a graph.
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
MATCH (t:Type {docset: docset}) USING INDEX t:Type(docset, uid)
WHERE t.uid IS NOT NULL AND t.role = 'declared'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
MATCH path = (t)-[r:INHERITS|USES {docset: docset}]->(next)
WHERE next <> t AND (signatures OR r.fields IS NULL OR r.fields <> [])
WITH docset, signatures, t, next, path
MATCH back = shortestPath((next)-[:INHERITS|INSTANCE_OF|USES*]->(t))
WHERE all(r IN relationships(back) WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> []))
WITH * WHERE any(u IN nodes(back) WHERE u.role = 'declared' AND u <> t)
RETURN path, back
