// Each base, field and method by which one type depends on another.
//
// Depending on an instance counts for its template. Targets may be external.
// Caveats: bases, uses
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
WHERE t.uid IS NOT NULL AND t.role = 'declared'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
MATCH (t)-[r:INHERITS|USES {docset: docset}]->(named)
WITH *, coalesce(head([(named)-[:INSTANCE_OF {docset: docset}]->(template) | template]), named) AS u
WHERE u <> t AND u.role <> 'parameter'
UNWIND CASE type(r)
  WHEN 'INHERITS' THEN [['base', named.name]]
  ELSE [name IN r.fields | ['field', name]] + [name IN r.methods WHERE signatures | ['method', name]]
END AS cause
RETURN DISTINCT docset, t.name AS type, t.namespace AS namespace, u.name AS target, u.namespace AS target_namespace,
       cause[0] AS what, cause[1] AS name, t.file AS file
ORDER BY docset, type, target, what, name, file
