// How much each namespace is used, uses others, and so how unstable it is.
//
// `afferent` counts the declared types outside that depend on it, and `efferent` those that it depends on.
// `instability` is efferent / (afferent + efferent).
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
CALL (docset, signatures, outers) {
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND t.role = 'declared'
  WITH t.namespace AS scope, count(t) AS types
  RETURN {
    home: reduce(home = scope, o IN outers | CASE home WHEN o[0] THEN o[1] ELSE home END), types: types
  } AS fact
  UNION ALL
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND t.role = 'declared'
  MATCH (t)-[r:INHERITS|USES {docset: docset}]->(named) WHERE (signatures OR r.fields IS NULL OR r.fields <> [])
  WITH t, coalesce(head([(named)-[:INSTANCE_OF {docset: docset}]->(template) | template]), named) AS u
  WHERE u.role = 'declared' AND u.namespace <> t.namespace
  WITH t.namespace AS scope, u.namespace AS target_scope, collect(t) AS users, collect(u) AS used
  WITH users, used,
       reduce(home = scope, o IN outers | CASE home WHEN o[0] THEN o[1] ELSE home END) AS source,
       reduce(home = target_scope, o IN outers | CASE home WHEN o[0] THEN o[1] ELSE home END) AS target
  WHERE source <> target
  UNWIND [t IN users | {home: target, user: t}] + [u IN used | {home: source, used: u}] AS fact
  RETURN fact
}
WITH docset, namespace, fact.home AS home, sum(fact.types) AS types,
     count(DISTINCT fact.user) AS afferent, count(DISTINCT fact.used) AS efferent
WHERE (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE home + s STARTS WITH namespace + s))
RETURN docset, home AS namespace, types, afferent, efferent,
       round(toFloat(efferent) / nullIf(afferent + efferent, 0), 2) AS instability
ORDER BY docset, afferent + efferent DESC, namespace
