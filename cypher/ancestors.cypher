// Every base of a type, direct or not, nearest first.
//
// An instance is followed by its template, at the same distance. `via` is the type that derives from the
// ancestor, with that `access`.
// Caveats: bases, of the ancestors
WITH null AS docset,  // null: every docset
     null AS namespace,
     "" AS type  // required: a full name
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, type
MATCH (start:Type {docset: docset}) USING INDEX start:Type(docset, uid)
WHERE start.uid IS NOT NULL AND type IN [start.name, start.uid]
MATCH route = ANY SHORTEST (start)-[:INHERITS|INSTANCE_OF {docset: docset}]->*(via)
WITH docset, namespace, start, via, size([step IN relationships(route) WHERE type(step) <> 'INSTANCE_OF']) AS steps,
     // Past an instance that has its own bases, the template's Base< T > only repeats the drawn Base< int >.
     any(step IN relationships(route) WHERE type(step) = 'INSTANCE_OF' AND any(instance IN [startNode(step)]
         WHERE EXISTS { (instance)-[:INHERITS {docset: docset}]->() })) AS repeats
MATCH (via)-[r:INHERITS|INSTANCE_OF {docset: docset}]->(t)
WHERE t <> start AND NOT (repeats AND t.role IN ['instance', 'parameter'])
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
WITH docset, t, via, r, repeats, steps + CASE type(r) WHEN 'INHERITS' THEN 1 ELSE 0 END AS distance
ORDER BY distance, repeats, via.name
WITH docset, t, min(distance) AS distance, head(collect([via, r])) AS last
RETURN docset, t.name AS type, distance, last[0].name AS via, last[1].access AS access
ORDER BY docset, distance, type(last[1]), type, t.uid
