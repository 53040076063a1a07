// The types that depend on the most others, or that the most depend on.
//
// Both counts are of declared types, one step away. Depending on an instance counts for its template.
// Caveats: bases, uses
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
WHERE t.uid IS NOT NULL AND t.role = 'declared'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
CALL (docset, signatures, t) {
  MATCH (t)<-[:INSTANCE_OF*0..1 {docset: docset}]-()<-[r:INHERITS|USES {docset: docset}]-(u)
  WHERE u.role = 'declared' AND u <> t AND (signatures OR r.fields IS NULL OR r.fields <> [])
  RETURN count(DISTINCT u) AS fan_in
}
CALL (docset, signatures, t) {
  MATCH (t)-[r:INHERITS|USES {docset: docset}]->()-[:INSTANCE_OF*0..1 {docset: docset}]->(u)
  WHERE u.role = 'declared' AND u <> t AND (signatures OR r.fields IS NULL OR r.fields <> [])
  RETURN count(DISTINCT u) AS fan_out
}
WITH * WHERE fan_in + fan_out > 0
RETURN docset, t.name AS type, fan_in, fan_out
ORDER BY fan_in + fan_out DESC, type, docset, fan_in
LIMIT 20
