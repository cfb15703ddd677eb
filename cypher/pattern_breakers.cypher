// Which verbs break their hypernym's pattern? They lack a frame that the hypernym has, as do three in four of the
// hyponyms of that sense. Either the link is wrong, or the frame is missing, or the verb is worth a look.
// Patterns that stand out most from the whole lexicon come first.
// :param limit => 12
MATCH (source:Source {kind: 'valency'})
MATCH (frame:Frame {kind: 'frame', lang: source.lang})<-[:HAS_FRAME {source: source.name}]-(verb)
WITH source, verb, collect(frame) AS frames
WITH source.name AS lexicon, collect({verb: verb, frames: frames}) AS entries
CALL (lexicon, entries) {
  UNWIND entries AS entry
  WITH entry.verb AS verb, entry.frames AS frames
  MATCH (hypernym)-[link:HYPERNYM_OF]->(verb)
  WHERE coalesce(link.pruned, 'implied') = 'implied'
  WITH hypernym, link.sense AS sense, verb, frames, link ORDER BY link.score DESC, link.definition
  WITH hypernym, sense, verb, frames, head(collect(link)) AS link
  WITH hypernym, sense, collect({link: link, frames: frames}) AS family
  WHERE size(family) >= 4
  MATCH (hypernym)-[has:HAS_FRAME {source: lexicon}]->(frame:Frame {kind: 'frame'})
  WITH hypernym, has, frame, size(family) AS hyponyms, [one IN family WHERE NOT frame IN one.frames | one.link] AS breaking
  WHERE 0 < 4 * size(breaking) <= hyponyms
  RETURN frame, collect({hypernym: hypernym, has: has, hyponyms: hyponyms, breaking: breaking}) AS patterns
}
WITH lexicon, frame, patterns, 1.0 * size([entry IN entries WHERE frame IN entry.frames]) / size(entries) AS usual
UNWIND patterns AS pattern
UNWIND pattern.breaking AS link
WITH lexicon, frame, usual, link, pattern.hypernym AS hypernym, pattern.has AS has, pattern.hyponyms AS hyponyms,
     pattern.hyponyms - size(pattern.breaking) AS having
MATCH (definition:Lexgraph {id: link.definition})
RETURN endNode(link).lemma AS verb, hypernym.lemma AS hypernym, frame.name AS lacks, having, hyponyms,
       lexicon AS source, definition.text AS definition, [endNode(link), link, hypernym, has, frame] AS picture
ORDER BY 1.0 * having / (hyponyms + 2) - usual DESC, verb, hypernym, lacks, source, definition
LIMIT $limit
