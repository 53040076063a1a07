// Which namespace depends on which.
//
// `dependencies` counts the pairs of declared types. The global namespace has an empty name.
// Caveats: bases, uses
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
// A nested type's scope is a class. It counts for the namespace of its outermost class.
WITH *, COLLECT {
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND t.role = 'declared'
  RETURN DISTINCT t.namespace
} AS scopes
WITH *, COLLECT {
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND t.role = 'declared' AND t.name IN scopes
  RETURN [t.name, t.namespace] ORDER BY size(t.name) DESC
} AS outers
CALL (docset, signatures) {
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND t.role = 'declared'
  MATCH (t)-[r:INHERITS|USES {docset: docset}]->(named) WHERE (signatures OR r.fields IS NULL OR r.fields <> [])
  WITH t, coalesce(head([(named)-[:INSTANCE_OF {docset: docset}]->(template) | template]), named) AS u
  WHERE u.role = 'declared' AND u.namespace <> t.namespace
  RETURN t.namespace AS scope, u.namespace AS target_scope, count(DISTINCT [t, u]) AS pairs
}
WITH docset, namespace, pairs,
     reduce(home = scope, o IN outers | CASE home WHEN o[0] THEN o[1] ELSE home END) AS source,
     reduce(home = target_scope, o IN outers | CASE home WHEN o[0] THEN o[1] ELSE home END) AS target
WHERE source <> target
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE source + s STARTS WITH namespace + s))
RETURN docset, source AS namespace, target, sum(pairs) AS dependencies
ORDER BY docset, namespace, target
