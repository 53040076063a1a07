// Everything outside a file or folder that a change to it can reach. `impact --path` runs this.
//
// The search starts from the files themselves, from what they declare, and from the bodies that they hold.
// Caveats: bases, uses, bodies, functions, includes
// Path: file, folder
WITH null AS docset,  // null: every docset
     null AS namespace,
     "" AS path,  // required: a file or a folder
     true AS signatures,  // false: bases and fields only
     true AS bodies  // false: leave out what bodies call or name
MATCH (d:Docset) WHERE d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, path, signatures, bodies
CALL (docset, path, signatures, bodies) {
  MATCH (start:Type|Function|Variable|Alias|File {docset: docset})
  WHERE any(file IN [start.path, start.file, start.body_file] WHERE file + '/' STARTS WITH path + '/')
  WITH collect(start) AS inside UNWIND inside AS start  // No shortest route passes through a second start.
  MATCH route = (start)<-[:INHERITS|USES|RELIES_ON|INCLUDES*0.. {docset: docset}]-(near)
  WHERE all(r IN relationships(route) WHERE NOT startNode(r) IN inside AND
    CASE r.by WHEN 'signature' THEN signatures WHEN 'body' THEN signatures AND bodies ELSE true END)
  WITH near, min(length(route)) + 1 AS distance
  MATCH (near)<-[:INSTANCE_OF*0..1 {docset: docset}]-(via)<-[r:INHERITS|USES|RELIES_ON|INCLUDES {docset: docset}]-(t)
  WHERE r.template IS NULL
    AND CASE r.by WHEN 'signature' THEN signatures WHEN 'body' THEN signatures AND bodies ELSE true END
  RETURN t, distance, via, coalesce(r.by, 'base') AS ground, coalesce(r.reason, toLower(type(r))) AS reason,
         r.file AS file, coalesce(r.line, t.line) AS line
  UNION ALL
  MATCH (owner:Type {docset: docset})
  WITH DISTINCT * WHERE signatures AND bodies
  MATCH (owner)-[:HAS_METHOD]->(base) WHERE coalesce(base.body_file, base.file) + '/' STARTS WITH path + '/'
  MATCH route = (base)<-[:CALLS|DISPATCHES_TO*0.. {docset: docset}]-(called)
  WITH called, min(length(route)) + 1 AS distance
  MATCH (via)-[:HAS_METHOD*0..1]->(called)<-[r:CALLS {docset: docset}]-(caller)<-[:HAS_FIELD|HAS_METHOD*0..1]-(t)
  WHERE NOT via:Method AND NOT t:Member|Method
  RETURN t, distance, via, 'call' AS ground,
         CASE caller WHEN t THEN 'body' ELSE 'body of ' + caller.name END + ' calls ' + called.name
           + CASE WHEN EXISTS { (called)-[:DISPATCHES_TO]->() } THEN ' or an override' ELSE '' END AS reason,
         coalesce(r.file, caller.body_file, caller.file) AS file, coalesce(r.line, caller.body_line) AS line
}
WITH * WHERE coalesce(t.role, '') <> 'instance'
  AND none(own IN [t.path, t.file, file] WHERE coalesce(own, '') + '/' STARTS WITH path + '/')
  AND (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
WITH * ORDER BY distance, ground = 'call', ground = 'body', ground = 'signature', ground = 'field',
                via.name, reason
WITH docset, t, head(collect({distance: distance, reason: reason, via: via, file: file, line: line})) AS why
RETURN docset, coalesce(t.path, t.name) AS type, why.distance AS distance, why.reason AS reason,
       coalesce(why.via.path, why.via.name) AS via,
       toLower([l IN labels(t) WHERE l IN ['Type', 'Function', 'Variable', 'Alias', 'File']][0]) AS what,
       coalesce(why.file, t.file, t.path) AS file, why.line AS line
ORDER BY docset, distance, type, t.uid
