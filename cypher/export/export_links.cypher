// The accepted links of a language, less those that were pruned for a reason that is not in $pruned.
MATCH (verb:Verb)-[link:HYPERNYM_OF {lexgraph: true}]->()
WHERE verb.lang = $lang AND (link.pruned IS NULL OR link.pruned IN $pruned)
RETURN collect([link.definition, verb.lemma, link.sense, link.score, link.reviewed]) AS links
