// Types with no known link to or from any other type.
// Caveats: bases, uses
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
WHERE t.uid IS NOT NULL AND t.role = 'declared'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
WITH * WHERE NOT EXISTS {
  (t)-[r:INHERITS|INSTANCE_OF|SPECIALIZES|USES {docset: docset}]-(u)
  WHERE u <> t AND (signatures OR r.fields IS NULL OR r.fields <> [])
}
RETURN docset, t.name AS type, t.kind AS kind, t.file AS file
ORDER BY docset, type, t.uid
