// Types that are used but not documented here, the most used first.
//
// `subclasses` and `users` count the declared types that derive from one directly, or name it in a member.
WITH null AS docset,  // null: every docset
     null AS namespace
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace
MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
WHERE t.uid IS NOT NULL AND t.role = 'external'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
CALL (docset, t) {
  MATCH (t)<-[:INSTANCE_OF*0..1 {docset: docset}]-()<-[r:INHERITS|USES {docset: docset}]-(u {role: 'declared'})
  RETURN count(DISTINCT CASE type(r) WHEN 'INHERITS' THEN u END) AS subclasses,
         count(DISTINCT CASE type(r) WHEN 'USES' THEN u END) AS users
}
RETURN docset, t.name AS type, subclasses, users
ORDER BY docset, subclasses + users DESC, type, subclasses
