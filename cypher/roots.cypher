// The top of each hierarchy: types with descendants and no declared ancestor.
// Caveats: bases
WITH null AS docset,  // null: every docset
     null AS namespace
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace
MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
WHERE t.uid IS NOT NULL AND t.role = 'declared' AND EXISTS { (t)<-[:INHERITS|INSTANCE_OF]-() }
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
CALL (docset, t) {
  MATCH (t)-[:INHERITS|INSTANCE_OF* {docset: docset}]->(above)
  WITH DISTINCT above
  RETURN count(CASE WHEN above.role = 'declared' AND above <> t THEN above END) AS ancestors
}
WITH * WHERE ancestors = 0
CALL (docset, t) {
  MATCH (t)<-[:INSTANCE_OF*0..1 {docset: docset}]-()<-[:INHERITS {docset: docset}]-(child)
  WITH DISTINCT child WHERE child.role = 'declared' AND child <> t
  RETURN count(child) AS children
}
CALL (docset, t) {
  MATCH (t)<-[:INHERITS|INSTANCE_OF* {docset: docset}]-(below)
  WITH DISTINCT below
  RETURN count(CASE WHEN below.role = 'declared' AND below <> t THEN below END) AS descendants
}
WITH * WHERE descendants > 0
RETURN docset, t.name AS type, children, descendants
ORDER BY docset, descendants DESC, type, children
