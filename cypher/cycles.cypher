// Groups of types that all depend on each other.
//
// A type that only refers to itself is no cycle. With a namespace, the groups that have a type in it.
// Caveats: bases, uses
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
WITH *, COLLECT {
  MATCH (t:Type {docset: docset}) USING INDEX t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND t.role = 'declared' AND EXISTS { (t)<-[:INHERITS|INSTANCE_OF|USES]-() }
    AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
  WITH * WHERE EXISTS {
    MATCH (t)-[r:INHERITS|USES {docset: docset}]->(next)
    WHERE next <> t AND (signatures OR r.fields IS NULL OR r.fields <> [])
    WITH DISTINCT next
    MATCH back = shortestPath((next)-[:INHERITS|INSTANCE_OF|USES*]->(t))
    WHERE all(r IN relationships(back) WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> []))
  }
  RETURN t
} AS on_a_cycle
// A group is what one of its types both reaches and is reached by. Each is worked out once.
WITH docset, reduce(state = {left: on_a_cycle, groups: []}, n IN range(1, size(on_a_cycle)) |
  CASE WHEN size(state.left) = 0 THEN state ELSE head(COLLECT {
    WITH state.left[0] AS t
    CALL (docset, signatures, t) {
      MATCH (t)-[r:INHERITS|INSTANCE_OF|USES
        WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> [])]->*(u)
      RETURN DISTINCT u
      UNION ALL
      MATCH (t)<-[r:INHERITS|INSTANCE_OF|USES
        WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> [])]-*(u)
      RETURN DISTINCT u
    }
    WITH u, count(*) AS ways WHERE ways = 2 AND u.role = 'declared'
    WITH u ORDER BY u.name
    WITH collect(u) AS members
    RETURN {left: [t IN state.left WHERE NOT t IN members], groups: state.groups + [members]}
  }) END).groups AS groups
UNWIND groups AS members
WITH * WHERE size(members) > 1
RETURN docset, size(members) AS size, [t IN members | t.name] AS types
ORDER BY docset, size DESC, types
