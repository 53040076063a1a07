// Types that are used but not documented here, the most used first.
//
// `subclasses` counts the declared types that derive from one directly. `users` counts the types, functions,
// variables and aliases that name it in any other way. A base is listed as it is written, such as `Closeable`.
// From source text, its heirs are also `users` of its full name, `java.io.Closeable`.
// Caveats: uses, bodies
WITH null AS docset,  // null: every docset
     null AS namespace,
     true AS bodies  // false: leave out what bodies call or name
MATCH (d:Docset) WHERE d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, bodies
MATCH (t:Type {docset: docset, role: 'external'})
WHERE namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s)
OPTIONAL MATCH (t)<-[:INSTANCE_OF*0..1 {docset: docset}]-()<-[r:INHERITS|USES|RELIES_ON {docset: docset}]-(u)
WHERE coalesce(u.role, 'declared') = 'declared' AND r.template IS NULL AND (bodies OR r:INHERITS OR r.by <> 'body')
WITH docset, t, count(DISTINCT CASE WHEN r:INHERITS THEN u END) AS subclasses,
     count(DISTINCT CASE WHEN r:USES|RELIES_ON THEN u END) AS users
RETURN docset, t.name AS type, subclasses, users
ORDER BY docset, subclasses + users DESC, type, subclasses
