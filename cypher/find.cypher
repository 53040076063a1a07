// Types, fields and methods whose name holds a text, in any letter case.
//
// Exact names come first. Template instances are left out.
// Caveats: members
WITH null AS docset,  // null: every docset
     null AS namespace,
     "" AS text  // required
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, text
MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
WHERE t.uid IS NOT NULL AND t.role IN ['declared', 'external']
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
CALL (docset, t, text) {
  WITH * WHERE toLower(t.name) CONTAINS toLower(toString(text))
  RETURN 'type' AS what, t.simple_name AS name
  UNION ALL
  MATCH (t)-[r:HAS_FIELD|HAS_METHOD]->(m)
  WHERE toLower(m.name) CONTAINS toLower(toString(text)) AND m.docset = docset
  RETURN CASE type(r) WHEN 'HAS_FIELD' THEN 'field' ELSE 'method' END AS what, m.name AS name
}
RETURN docset, what, t.name AS type, name
ORDER BY docset, toLower(name) <> toLower(toString(text)), what <> 'type', type, what, name
