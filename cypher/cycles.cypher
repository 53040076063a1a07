// Groups of types that all depend on each other.
//
// A type that only refers to itself is no cycle, and a chain through a free function or variable is not followed.
// With a namespace, the groups that have a type in it.
// Caveats: bases, uses, bodies
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS signatures,  // false: bases and fields only
     true AS bodies  // false: leave out what bodies call or name
MATCH (d:Docset) WHERE d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, signatures, bodies
MATCH (t:Type {docset: docset, role: 'declared'})
WITH *, CASE WHEN NOT signatures THEN t.cycle_without_signatures
                WHEN NOT bodies THEN t.cycle_without_bodies ELSE t.cycle END AS cycle
ORDER BY t.name WHERE cycle IS NOT NULL
WITH docset, namespace, cycle, collect(t) AS types
WHERE any(t IN types WHERE
  (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s)))
RETURN docset, size(types) AS size, [t IN types | t.name] AS types
ORDER BY docset, size DESC, types
