// The frames of a language's verbs, from the valency lexicons in $sources.
MATCH (verb:Verb)-[link:HAS_FRAME {lexgraph: true}]->(frame:Frame {kind: 'frame'})
WHERE verb.lang = $lang AND link.source IN $sources
RETURN verb.id AS verb, verb.lemma AS lemma, collect(DISTINCT frame.name) AS frames
