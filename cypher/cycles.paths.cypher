// Each dependency that lies on a cycle, as a graph.
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures
// The search is that of cycles.cypher, which explains it. A file must run alone, so it is repeated here.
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
WITH *, toInteger(sqrt(size(types))) + 1 AS width, range(0, size(types) - 1) AS numbers,
     reduce(sum = 0, own IN users | sum + size(own) + 4) AS steps
WITH *, reduce(s = {marks: [], frame: {type: -1, done: 0}}, step IN range(0, steps - 1) |
  head([next IN [CASE s.frame.type WHEN -1 THEN numbers ELSE users[s.frame.type] END[s.frame.done]] |
  head([mark IN [s.marks[next / width][next % width]] |
  head([move IN [CASE
    WHEN mark IS NOT NULL THEN {
      open: s.open,
      frame: {type: s.frame.type, done: s.frame.done + 1, since: s.frame.since, caller: s.frame.caller,
              low: CASE WHEN mark < s.frame.low THEN mark ELSE s.frame.low END}}
    WHEN next IS NOT NULL THEN {
      type: next, mark: step, open: {type: next, rest: s.open},
      frame: {type: next, done: 0, since: step, caller: s.frame, low: step}}
    WHEN s.frame.type = -1 THEN {open: s.open, frame: s.frame}
    WHEN s.frame.low < s.frame.since THEN {
      type: s.frame.type, mark: s.frame.low, open: s.open, frame: s.frame.caller}
    ELSE {
      type: s.open.type, mark: steps + s.frame.type, open: s.open.rest,
      frame: CASE s.open.type WHEN s.frame.type THEN s.frame.caller ELSE s.frame END}
  END] | {
    open: move.open, frame: move.frame,
    marks: CASE WHEN move.type IS NULL THEN s.marks ELSE [row IN range(0, width - 1) |
      CASE WHEN row <> move.type / width THEN s.marks[row] ELSE [column IN range(0, width - 1) |
        CASE WHEN column <> move.type % width THEN s.marks[row][column] ELSE move.mark END] END] END
  }])])])).marks AS marks
UNWIND numbers AS n
WITH *, marks[n / width][n % width] AS mark
UNWIND [user IN users[n] WHERE user <> n AND marks[user / width][user % width] = mark] AS user
WITH docset, namespace, signatures, mark, types[n] AS t, collect(types[user]) AS users
WITH docset, signatures, mark, collect({type: t, users: users}) AS members,
     count(CASE t.role WHEN 'declared' THEN t END) AS declared,
     max(t.role = 'declared' AND
       (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))) AS wanted
WHERE wanted AND declared > 1
UNWIND members AS member
UNWIND member.users AS user
WITH DISTINCT docset, signatures, user, member.type AS t
UNWIND [path = (user)-[r:INHERITS|INSTANCE_OF|USES]->(t)
  WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> []) | path] AS path
RETURN path
