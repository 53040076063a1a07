// Methods that have the name of an ancestor's method, and so override or hide it.
//
// `base` is the nearest such ancestor.
// Caveats: bases, members
WITH null AS docset,  // null: every docset
     null AS namespace
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace
MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
WHERE t.uid IS NOT NULL AND t.role = 'declared' AND EXISTS { (t)-[:INHERITS]->() }
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
CALL (docset, t) {
  MATCH (t)-[:HAS_METHOD]->(own {docset: docset})
  WHERE NOT own.name IN [t.simple_name, '~' + t.simple_name]
  WITH collect(own.name) AS names WHERE names <> []
  CALL (docset, t) {
    MATCH route = (t)-[:INHERITS|INSTANCE_OF* {docset: docset}]->(above)
    RETURN above, min(length(route)) AS steps
  }
  MATCH (above)-[:HAS_METHOD]->(m) WHERE m.name IN names AND m.docset = docset AND m.name <> above.simple_name
  WITH m.name AS method, steps,
       coalesce(head([(above)-[:INSTANCE_OF {docset: docset}]->(template) | template]), above) AS base
  WHERE base <> t
  WITH method, base, steps ORDER BY steps, base.name
  RETURN method, head(collect(base.name)) AS base
}
RETURN docset, t.name AS type, method, base
ORDER BY docset, type, method, base
