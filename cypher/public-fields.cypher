// Fields that any code can reach.
// Caveats: members
WITH null AS docset,  // null: every docset
     null AS namespace
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace
MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
WHERE t.uid IS NOT NULL AND t.role = 'declared'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
MATCH (t)-[:HAS_FIELD]->(m {docset: docset, visibility: 'public'})
RETURN docset, t.name AS type, m.name AS field, m.type AS field_type, m.static AS static, t.file AS file
ORDER BY docset, type, field, t.uid
