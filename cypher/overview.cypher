// How many types, namespaces, fields, methods and bases each docset has.
//
// The counts are of declared types. `lower_bound` is true where some of their members are not listed.
WITH null AS docset,  // null: every docset
     null AS namespace
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace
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
CALL (docset, namespace) {
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL
    AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
  WITH docset, t, t.role = 'declared' AS own
  RETURN count(CASE WHEN own THEN t END) AS types,
         collect(DISTINCT CASE WHEN own THEN t.namespace END) AS used,
         sum(CASE WHEN own THEN COUNT { (t)-[:HAS_FIELD]->({docset: docset}) } END) AS fields,
         sum(CASE WHEN own THEN COUNT { (t)-[:HAS_METHOD]->({docset: docset}) } END) AS methods,
         sum(CASE WHEN own THEN COUNT { (t)-[:INHERITS {docset: docset}]->() } END) AS bases,
         count(CASE WHEN t.role = 'external' THEN t END) AS externals,
         count(CASE WHEN own AND (NOT coalesce(t.members_known AND t.fields_known, false)
                                  OR coalesce(t.hidden_fields, 0) + coalesce(t.hidden_methods, 0) > 0) THEN t END) AS partial
}
WITH *, [o IN outers | o[0]] AS classes
RETURN docset, types, size([scope IN used WHERE scope <> '' AND NOT scope IN classes]) AS namespaces,
       fields, methods, bases, externals, partial > 0 AS lower_bound
ORDER BY docset
