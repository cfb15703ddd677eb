// The frames that a valency lexicon gives its verbs.
MATCH (verb:Verb)-[:HAS_FRAME {lexgraph: true, source: $source}]->(frame)
RETURN verb.id AS verb, collect(frame.id) AS frames
