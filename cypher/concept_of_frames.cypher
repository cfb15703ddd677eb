// What is the concept of these frames? In each lexicon: the verbs that have them all, every frame that those share, and
// the stored classes with just these attributes.
// :param frames => ['Snom V', 'Snom V по+Sdat']
MATCH (source:Source {kind: 'valency'})
WITH source, COLLECT { UNWIND $frames AS name RETURN DISTINCT 'frame:' + source.lang + ':' + name } AS ids
UNWIND ids AS id
MATCH (verb:Verb)-[:HAS_FRAME {source: source.name}]->(:Lexgraph {id: id})
WITH source, ids, verb, count(*) AS held
WHERE held = size(ids)
WITH source, verb ORDER BY verb.lemma
WITH source, collect(verb) AS verbs
WITH source, verbs, verbs[0] AS first, COLLECT {
  UNWIND verbs AS verb
  MATCH (verb)-[:HAS_FRAME {source: source.name}]->(frame)
  WITH frame, count(*) AS holders
  WHERE holders = size(verbs)
  RETURN frame.name AS name ORDER BY name
} AS frames
RETURN source.name AS source, frames, [verb IN verbs | verb.lemma] AS verbs, COLLECT {
  MATCH (class:Concept {size: size(verbs)})-[:HAS_VERB]->(first)
  WHERE size(class.attributes) = size(frames) AND all(frame IN frames WHERE frame IN class.attributes)
  RETURN class ORDER BY class.classification
} AS classes
ORDER BY source
