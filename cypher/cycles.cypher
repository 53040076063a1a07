// Groups of types that all depend on each other.
//
// A type that only refers to itself is no cycle. With a namespace, the groups that have a type in it.
// Caveats: bases, uses
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
// The links are read once, into lists. A search of the graph from each type would cost a pass per type,
// or far more under a bad plan. `users[n]` holds the numbers of the types that depend on `types[n]`.
CALL (docset, signatures) {
  MATCH (t:Type {docset: docset}) USING INDEX SEEK t:Type(docset, uid)
  WHERE t.uid IS NOT NULL
  WITH collect(CASE WHEN EXISTS { (t)<-[:INHERITS|INSTANCE_OF|USES]-() } THEN t END) AS types
  UNWIND range(0, size(types) - 1) AS n
  WITH n, types[n] AS t
  UNWIND [{type: t, number: n}] + [(t)-[r:INHERITS|INSTANCE_OF|USES]->(used)
    WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> []) | {type: used, user: n}] AS fact
  WITH fact.type AS t, max(fact.number) AS n, collect(DISTINCT fact.user) AS users
  WITH * ORDER BY n WHERE n IS NOT NULL
  RETURN collect(t) AS types, collect(users) AS users
}
// Tarjan's algorithm, one move per step, from a made-up start (-1) that leads to every type.
// A type's mark is null, then the earliest step that it leads back to, then `steps` + its group's number.
// To change a list is to copy it, so the marks lie in rows of `width`. `frame` and `open` are linked stacks.
WITH *, toInteger(sqrt(size(types))) + 1 AS width, range(0, size(types) - 1) AS numbers,
     reduce(sum = 0, own IN users | sum + size(own) + 4) AS steps
WITH *, reduce(s = {marks: [], frame: {type: -1, done: 0}}, step IN range(0, steps - 1) |
  head([next IN [CASE s.frame.type WHEN -1 THEN numbers ELSE users[s.frame.type] END[s.frame.done]] |
  head([mark IN [s.marks[next / width][next % width]] |
  head([move IN [CASE
    WHEN mark IS NOT NULL THEN {  // Seen before: note how far back it leads.
      open: s.open,
      frame: {type: s.frame.type, done: s.frame.done + 1, since: s.frame.since, caller: s.frame.caller,
              low: CASE WHEN mark < s.frame.low THEN mark ELSE s.frame.low END}}
    WHEN next IS NOT NULL THEN {  // New: go there.
      type: next, mark: step, open: {type: next, rest: s.open},
      frame: {type: next, done: 0, since: step, caller: s.frame, low: step}}
    WHEN s.frame.type = -1 THEN {open: s.open, frame: s.frame}
    WHEN s.frame.low < s.frame.since THEN {  // In the group of an earlier type: go back.
      type: s.frame.type, mark: s.frame.low, open: s.open, frame: s.frame.caller}
    ELSE {  // The first of its group, which is all that was opened since: close one of those.
      type: s.open.type, mark: steps + s.frame.type, open: s.open.rest,
      frame: CASE s.open.type WHEN s.frame.type THEN s.frame.caller ELSE s.frame END}
  END] | {
    open: move.open, frame: move.frame,
    marks: CASE WHEN move.type IS NULL THEN s.marks ELSE [row IN range(0, width - 1) |
      CASE WHEN row <> move.type / width THEN s.marks[row] ELSE [column IN range(0, width - 1) |
        CASE WHEN column <> move.type % width THEN s.marks[row][column] ELSE move.mark END] END] END
  }])])])).marks AS marks
UNWIND numbers AS n
// Aggregating sheds the lists, which a sort would count against its memory once for each row.
WITH docset, namespace, types[n] AS t, min(marks[n / width][n % width]) AS mark
WITH * ORDER BY t.name WHERE t.role = 'declared'
WITH docset, mark, collect(t.name) AS types,
     max(namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s)) AS wanted
WHERE wanted AND size(types) > 1
RETURN docset, size(types) AS size, types
ORDER BY docset, size DESC, types
