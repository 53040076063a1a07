// What each docset was made from, and for how many types the members and bases are known.
//
// `hidden_fields` and `hidden_methods` count the lines behind "and N more...".
WITH null AS docset,  // null: every docset
     null AS namespace
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, d.sources AS sources
CALL (docset, namespace) {
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND t.role = 'declared'
    AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
  RETURN count(t) AS types,
         count(CASE WHEN t.members_known THEN t END) AS members_known,
         count(CASE WHEN t.bases_known THEN t END) AS bases_known,
         sum(t.hidden_fields) AS hidden_fields,
         sum(t.hidden_methods) AS hidden_methods
}
RETURN docset, coalesce(sources, []) AS sources, types, members_known, bases_known, hidden_fields, hidden_methods
ORDER BY docset
