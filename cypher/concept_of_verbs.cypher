// What is the concept of these verbs? In each lexicon: the frames that they share, every verb that has those, and the
// stored classes with just these attributes.
// :param verbs => ['брести', 'мчаться']
MATCH (source:Source {kind: 'valency'})
WITH source, COLLECT {
  UNWIND $verbs AS lemma
  RETURN DISTINCT source.lang + ':' + replace(replace(replace(toLower(lemma), 'ё', 'е'), '\u0301', ''), '_', ' ')
} AS ids
UNWIND ids AS id
MATCH (:Lexgraph {id: id})-[:HAS_FRAME {source: source.name}]->(frame)
WITH source, ids, frame, collect(id) AS holders
WITH source, ids, collect(CASE WHEN size(holders) = size(ids) THEN frame END) AS frames, collect(holders) AS known
WHERE all(id IN ids WHERE any(holders IN known WHERE id IN holders))
MATCH (verb:Verb)-[:HAS_FRAME {source: source.name}]->(frame)
WITH source, ids, frames, verb, sum(CASE WHEN frame IN frames THEN 1 ELSE 0 END) AS held
WHERE held = size(frames)
WITH source, ids, frames, verb ORDER BY verb.lemma
WITH source, ids, frames, collect(verb.lemma) AS verbs
RETURN source.name AS source, COLLECT { UNWIND frames AS frame RETURN frame.name AS name ORDER BY name } AS frames,
       verbs, COLLECT {
  MATCH (class:Concept {size: size(verbs)})-[:HAS_VERB]->(:Lexgraph {id: ids[0]})
  WHERE size(class.attributes) = size(frames) AND all(frame IN frames WHERE frame.name IN class.attributes)
  RETURN class ORDER BY class.classification
} AS classes
ORDER BY source
