// All fields and methods of a type, with the inherited ones and where they come from.
//
// `visibility` is as the `owner` declares it. `redefined` is true where a type below the owner declares the
// name again. The constructors and destructors of bases are left out.
// Caveats: bases, members, of the ancestors
WITH null AS docset,  // null: every docset
     "" AS type  // required: a full name
MATCH (d:Docset) WHERE d.docset IS NOT NULL AND d.docset = coalesce(docset, d.docset)
WITH d.docset AS docset, type
MATCH (start:Type {docset: docset}) USING INDEX SEEK start:Type(docset, uid)
WHERE start.uid IS NOT NULL AND type IN [start.name, start.uid]
CALL (docset, start) {
  MATCH (start)-[:INHERITS|INSTANCE_OF* {docset: docset}]->(t)
  RETURN count(DISTINCT t) AS reach
}
// Level n holds the types that are n steps away. ANY SHORTEST would take for ever on stacked diamonds.
WITH docset, start, reduce(found = {all: [start], levels: [[start]]}, n IN range(1, reach) |
  CASE WHEN size(found.levels[-1]) = 0 THEN found ELSE head([level IN [COLLECT {
    UNWIND found.levels[-1] AS near
    MATCH (near)-[:INSTANCE_OF*0..1 {docset: docset}]->(via)-[:INHERITS {docset: docset}]->(t)
    // A template's base T or Base< T > only repeats the Base< int > that is drawn on its instance.
    WHERE via = near OR NOT EXISTS {
      (near)-[:INHERITS {docset: docset}]->(own)
      WHERE t.role = 'parameter' OR (t.role = 'instance' AND t.simple_name = own.simple_name)
    }
    WITH DISTINCT t WHERE NOT t IN found.all
    RETURN t
  }] | {all: found.all + level, levels: found.levels + [level]}]) END).levels AS levels
UNWIND range(0, size(levels) - 1) AS steps
UNWIND levels[steps] AS near
MATCH (near)-[:INSTANCE_OF*0..1 {docset: docset}]->(t)
WITH docset, start, t, steps AS distance,
     coalesce(head([(t)-[:INSTANCE_OF {docset: docset}]->(template) | template]), t) AS family
MATCH (t)-[r:HAS_FIELD|HAS_METHOD]->(m {docset: docset})
WHERE distance = 0 OR type(r) = 'HAS_FIELD' OR NOT m.name IN [t.simple_name, '~' + t.simple_name]
// An instance may show its template's members again. The template's own come first.
WITH * ORDER BY t <> family, t.name
WITH docset, start, family, type(r) AS relation, m.name AS name, min(distance) AS distance,
     head(collect([t, m])) AS first
WITH docset, start, relation, name,
     collect({family: family, owner: first[0], member: first[1], distance: distance}) AS declarations
CALL (docset, declarations) {
  UNWIND CASE WHEN size(declarations) > 1 THEN declarations ELSE [] END AS declaration
  WITH declaration.owner AS owner, declaration.family AS family
  MATCH (owner)-[:INHERITS|INSTANCE_OF* {docset: docset}]->(above)
  WITH DISTINCT family, above
  RETURN collect(DISTINCT CASE WHEN above <> family THEN above END) AS covered
}
UNWIND declarations AS found
RETURN docset, CASE relation WHEN 'HAS_FIELD' THEN 'field' ELSE 'method' END AS what, name,
       found.member.visibility AS visibility, found.owner.name AS owner, found.distance AS distance,
       found.family IN covered AS redefined
ORDER BY docset, distance, owner, what, name
