// The accepted links of a language, less those that were pruned for a reason that is not in $pruned.
MATCH (verb:Verb)
WHERE verb.lang = $lang
WITH verb, verb.lemma AS lemma
MATCH (verb)-[stored:HYPERNYM_OF]->()
WITH lemma, properties(stored) AS link
WHERE link.lexgraph = true AND (link.pruned IS NULL OR link.pruned IN $pruned)
RETURN collect([link.definition, lemma, link.sense, link.score, link.reviewed]) AS links
