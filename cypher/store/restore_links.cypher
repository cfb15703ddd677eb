// When a retired link has come back, move the user's properties to it and delete the retired one.
MATCH (start)-[retired:RETIRED {lexgraph: true}]->(end)
MATCH (start)-[link {lexgraph: true}]->(end)
WHERE type(link) = retired.was
  AND all(name IN ['definition', $told_apart_by[retired.was]]
          WHERE name IS NULL OR coalesce(link[name], '') = coalesce(retired[name], ''))
WITH link, retired, [name IN keys(retired) WHERE NOT name IN $own[retired.was] + ['lexgraph', 'was']] AS names
// Neither of two values that a user gave to one property is dropped.
WHERE none(name IN names WHERE name IN keys(link))
WITH retired, names, head(collect(link)) AS link
WITH link, head(collect([retired, names])) AS first
WITH link, first[0] AS retired, first[1] AS names
FOREACH (name IN names | SET link[name] = retired[name])
DELETE retired
