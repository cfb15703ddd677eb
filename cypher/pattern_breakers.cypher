// Which verbs break their hypernym's pattern? They lack a frame that the hypernym has, as do three in four of the
// hyponyms of that sense. Either the link is wrong, or the frame is missing, or the verb is worth a look.
// :param limit => 12
MATCH (source:Source {kind: 'valency'})
MATCH (hypernym:Verb)-[link:HYPERNYM_OF]->(verb)
WHERE coalesce(link.pruned, 'implied') = 'implied'
  AND (verb)-[:HAS_FRAME {source: source.name}]->(:Frame {kind: 'frame'})
WITH source, hypernym, link.sense AS sense, verb, link ORDER BY link.score DESC
WITH source, hypernym, sense, verb, head(collect(link)) AS link
WITH source, hypernym, sense, collect(link) AS links
WHERE size(links) >= 4
MATCH (hypernym)-[has:HAS_FRAME {source: source.name}]->(frame:Frame {kind: 'frame'})
WITH source, hypernym, has, frame, size(links) AS hyponyms, COLLECT {
  UNWIND links AS link
  WITH link, endNode(link) AS verb
  WHERE NOT (verb)-[:HAS_FRAME {source: source.name}]->(frame)
  RETURN link
} AS breaking
WHERE 4 * size(breaking) <= hyponyms
UNWIND breaking AS link
WITH source, hypernym, has, frame, hyponyms, link, hyponyms - size(breaking) AS having
MATCH (definition:Lexgraph {id: link.definition})
RETURN endNode(link).lemma AS verb, hypernym.lemma AS hypernym, frame.name AS lacks, having, hyponyms,
       source.name AS source, definition.text AS definition, [endNode(link), link, hypernym, has, frame] AS picture
ORDER BY 1.0 * having / (hyponyms + 2) DESC, verb, hypernym, lacks, source, definition
LIMIT $limit
