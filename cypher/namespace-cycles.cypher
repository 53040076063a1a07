// Groups of namespaces that all depend on each other.
//
// With a namespace, the groups that hold it or one inside it.
// Caveats: bases, uses
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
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
CALL (docset, signatures) {
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL AND t.role = 'declared'
  MATCH (t)-[r:INHERITS|USES {docset: docset}]->(named) WHERE (signatures OR r.fields IS NULL OR r.fields <> [])
  WITH t, coalesce(head([(named)-[:INSTANCE_OF {docset: docset}]->(template) | template]), named) AS u
  WHERE u.role = 'declared' AND u.namespace <> t.namespace
  RETURN DISTINCT t.namespace AS scope, u.namespace AS target_scope
}
WITH docset, namespace,
     reduce(home = scope, o IN outers | CASE home WHEN o[0] THEN o[1] ELSE home END) AS source,
     reduce(home = target_scope, o IN outers | CASE home WHEN o[0] THEN o[1] ELSE home END) AS target
WHERE source <> target
WITH docset, namespace, collect(DISTINCT [source, target]) AS edges, collect(DISTINCT source) AS names
// Namespaces are no nodes, so the search runs on a list of edges. A group is what one namespace both reaches
// and is reached by. No other cycle crosses the border of either set, so such edges are dropped.
WITH docset, namespace, reduce(state = {edges: edges, groups: []}, n IN range(1, size(names)) |
  CASE WHEN size(state.edges) = 0 THEN state ELSE head([
    sets IN [[side IN [0, 1] |
      reduce(reach = {seen: [], new: [state.edges[size(state.edges) / 2][0]]}, step IN range(0, size(names)) |
        CASE WHEN size(reach.new) = 0 THEN reach ELSE head([
          seen IN [reach.seen + reach.new] | head([
            next IN [[edge IN state.edges WHERE edge[side] IN reach.new | edge[1 - side]]] |
            {seen: seen, new: [name IN names WHERE name IN next AND NOT name IN seen]}
          ])
        ]) END).seen
    ]] | {
      edges: [edge IN state.edges WHERE NOT all(found IN sets WHERE edge[0] IN found)
              AND all(found IN sets WHERE (edge[0] IN found) = (edge[1] IN found))],
      groups: state.groups + [[name IN sets[0] WHERE name IN sets[1]]]
    }
  ]) END).groups AS groups
UNWIND groups AS members
WITH * WHERE size(members) > 1 AND any(name IN members WHERE
  (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE name + s STARTS WITH namespace + s)))
RETURN docset, size(members) AS size, COLLECT { UNWIND members AS name RETURN name ORDER BY name } AS namespaces
ORDER BY docset, size DESC, namespaces
