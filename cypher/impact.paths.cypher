// A shortest route from each type that a change can reach, as a graph.
WITH null AS docset,  // null: every docset
     null AS namespace,
     "" AS type,  // required: a full name
     true AS signatures  // false: bases and fields only
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, namespace, type, signatures
MATCH (start:Type {docset: docset}) USING INDEX start:Type(docset, uid)
WHERE start.uid IS NOT NULL AND type IN [start.name, start.uid]
MATCH path = ANY SHORTEST (start)<-[r:INHERITS|INSTANCE_OF|USES
  WHERE r.docset = docset AND (signatures OR r.fields IS NULL OR r.fields <> [])]-*(t)
WITH * WHERE (namespace IS NULL OR any(s IN ['::', '.', '\\'] WHERE t.namespace + s STARTS WITH namespace + s))
RETURN path
