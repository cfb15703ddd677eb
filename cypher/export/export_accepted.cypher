// The accepted links of a language as the pairs table has them, whether or not the taxonomy prunes them.
MATCH (verb:Verb)-[link:HYPERNYM_OF {lexgraph: true}]->()
WHERE verb.lang = $lang AND coalesce(link.pruned, '') <> 'rejected'
RETURN collect([link.definition, verb.lemma, link.sense, link.method, link.similarity, link.score, link.reviewed])
       AS links
