// Groups of types that all depend on each other.
//
// A type that only refers to itself is no cycle. With a namespace, the groups that have a type in it.
// Its time grows faster than the docset: on a tangle of 100,000 types it can take minutes.
// Caveats: bases, uses
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
WITH *, COLLECT {
  MATCH (t:Type {docset: docset}) USING INDEX t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND EXISTS { (t)<-[:INHERITS|INSTANCE_OF|USES]-() }
  WITH * WHERE EXISTS {
    MATCH (t)-[r:INHERITS|INSTANCE_OF|USES {docset: docset}]->(next)
    WHERE next <> t AND (signatures OR r.fields IS NULL OR r.fields <> [])
    WITH DISTINCT next
    MATCH back = shortestPath((next)-[:INHERITS|INSTANCE_OF|USES*]->(t))
    WHERE all(r IN relationships(back) WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> []))
  }
  RETURN t
} AS on_a_cycle
// A group is what one of its types both reaches and is reached by. Each is worked out once, level by level.
WITH docset, namespace, reduce(state = {left: on_a_cycle, groups: []}, n IN range(1, size(on_a_cycle)) |
  CASE WHEN size(state.left) = 0 THEN state ELSE head([
    sets IN [[forwards IN [true, false] |
      reduce(reach = {seen: [state.left[0]], new: [state.left[0]]}, step IN range(1, size(state.left)) |
        CASE WHEN size(reach.new) = 0 THEN reach ELSE head([level IN [COLLECT {
          UNWIND reach.new AS t
          MATCH (t)-[r:INHERITS|INSTANCE_OF|USES {docset: docset}]-(u)
          WHERE (startNode(r) = t) = forwards AND (signatures OR r.fields IS NULL OR r.fields <> [])
          WITH DISTINCT u WHERE u IN state.left AND NOT u IN reach.seen
          RETURN u
        }] | {seen: reach.seen + level, new: level}]) END).seen
    ]] | {
      left: [t IN state.left WHERE NOT (t IN sets[0] AND t IN sets[1])],
      groups: state.groups + [[t IN sets[0] WHERE t IN sets[1] AND t.role = 'declared']]
    }
  ]) END).groups AS groups
UNWIND groups AS members
WITH * WHERE size(members) > 1 AND any(t IN members WHERE
  (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s)))
RETURN docset, size(members) AS size, COLLECT { UNWIND members AS t RETURN t.name AS name ORDER BY name } AS types
ORDER BY docset, size DESC, types
