// The types with the longest chain of bases.
//
// An external base counts as one step. A type on or below a cycle of bases has no `depth`, and comes last.
// Caveats: bases
WITH null AS docset,  // null: every docset
     null AS namespace
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace
// Level n holds the types with a chain of n bases, so each level is a part of the one before. The levels
// end when one no longer shrinks: it is empty, or what is left hangs on a cycle. No path is ever listed.
WITH *, COLLECT {
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND EXISTS { (t)<-[:INHERITS|INSTANCE_OF]-() }
  RETURN t
} AS bases
WITH docset, namespace, reduce(levels = [bases], n IN range(0, size(bases) + 1) |
  CASE WHEN n > 1 AND size(levels[-1]) = size(levels[-2]) THEN levels ELSE levels + [COLLECT {
    UNWIND levels[-1] AS base
    MATCH (base)<-[:INSTANCE_OF*0..1 {docset: docset}]-()<-[:INHERITS {docset: docset}]-(child)
    WHERE child <> base
    RETURN DISTINCT child
  }] END) AS levels
UNWIND range(1, size(levels) - 1) AS level
UNWIND levels[level] AS t
WITH docset, namespace, t, max(level) AS depth, max(size(levels)) - 1 AS endless
WHERE t.role = 'declared'
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
RETURN docset, t.name AS type, nullIf(depth, endless) AS depth, t.file AS file
ORDER BY depth IS NULL, depth DESC, type, docset, file
LIMIT 20
