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
MATCH (start:Type {docset: docset}) USING INDEX SEEK start:Type(docset, uid)
WHERE start.uid IS NOT NULL AND type IN [start.name, start.uid]
CALL (docset, start) {
  MATCH (start)-[:INHERITS|INSTANCE_OF* {docset: docset}]->(t)
  RETURN count(DISTINCT t) AS reach
}
// Level n holds the types that are n steps away. ANY SHORTEST would take for ever on stacked diamonds.
WITH docset, namespace, start, reduce(found = {all: [start], levels: [[start]]}, n IN range(1, reach) |
  CASE WHEN size(found.levels[-1]) = 0 THEN found ELSE head([level IN [COLLECT {
    UNWIND found.levels[-1] AS near
    MATCH (near)-[:INSTANCE_OF*0..1 {docset: docset}]->(via)-[:INHERITS {docset: docset}]->(t)
    // A template's base T or Base< T > only repeats the Base< int > that is drawn on its instance.
    WHERE via = near OR NOT EXISTS {
      (near)-[:INHERITS {docset: docset}]->(own)
      WHERE t.role = 'parameter' OR (t.role = 'instance' AND t.simple_name = own.simple_name)
    }
    WITH DISTINCT t WHERE NOT t IN found.all
    RETURN t
  }] | {all: found.all + level, levels: found.levels + [level]}]) END).levels AS levels
UNWIND range(0, size(levels) - 1) AS steps
UNWIND levels[steps] AS near
CALL (docset, levels, steps, near) {
  MATCH (near)-[r:INSTANCE_OF {docset: docset}]->(t)
  RETURN t, near AS via, r, steps AS distance
  UNION ALL
  MATCH (near)-[:INSTANCE_OF*0..1 {docset: docset}]->(via)-[r:INHERITS {docset: docset}]->(t)
  WHERE t IN levels[steps + 1]
  RETURN t, via, r, steps + 1 AS distance
}
WITH * WHERE t <> start
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
WITH * ORDER BY distance, via <> near, via.name
WITH docset, t, min(distance) AS distance, head(collect([via, r])) AS last
RETURN docset, t.name AS type, distance, last[0].name AS via, last[1].access AS access
ORDER BY docset, distance, type(last[1]), type, t.uid
