// Fields that have the name of an ancestor's field.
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
  MATCH (t)-[:HAS_FIELD]->(own {docset: docset})
  WITH collect(own.name) AS names WHERE names <> []
  CALL (docset, t) {
    MATCH route = (t)-[:INHERITS|INSTANCE_OF* {docset: docset}]->(above)
    RETURN above, min(length(route)) AS steps
  }
  MATCH (above)-[:HAS_FIELD]->(m) WHERE m.name IN names AND m.docset = docset
  WITH m.name AS field, steps,
       coalesce(head([(above)-[:INSTANCE_OF {docset: docset}]->(template) | template]), above) AS base
  WHERE base <> t
  WITH field, base, steps ORDER BY steps, base.name
  RETURN field, head(collect(base.name)) AS base
}
RETURN docset, t.name AS type, field, base
ORDER BY docset, type, field, base
