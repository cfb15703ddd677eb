// Delete links. One with a property that is not in $own, and so is a user's, lives on with the type RETIRED.
// A plan that was made while the graph was small would scan all links for each of them.
CYPHER replan=force
UNWIND $keys AS key
MATCH (start)-[link]->(end)
WHERE elementId(link) = key
WITH start, link, end, any(name IN keys(link) WHERE NOT name IN $own[type(link)] + 'lexgraph') AS annotated
FOREACH (_ IN CASE WHEN annotated THEN [1] ELSE [] END |
  CREATE (start)-[kept:RETIRED {was: type(link)}]->(end)
  SET kept += properties(link)
)
DELETE link
