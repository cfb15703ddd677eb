// Delete nodes that have lost lexgraph's links. One with a user's label, property or link is retired instead.
UNWIND $ids AS id
MATCH (node:Lexgraph {id: id})
USING INDEX SEEK node:Lexgraph(id)
WITH node, [label IN labels(node) WHERE NOT label IN ['Lexgraph', 'Retired']] AS kinds
WITH node,
     size(kinds) <> 1 OR $own[kinds[0]] IS NULL
     OR any(name IN keys(node) WHERE NOT name IN $own[kinds[0]] + 'id')
     OR EXISTS { (node)--() } AS annotated
FOREACH (_ IN CASE WHEN annotated THEN [1] ELSE [] END | SET node:Retired)
FOREACH (_ IN CASE WHEN annotated THEN [] ELSE [1] END | DELETE node)
