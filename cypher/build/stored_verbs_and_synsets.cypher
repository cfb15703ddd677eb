// A language's verbs and synsets as [id, caption]. Placeholder synsets are given by the ids of their verbs.
// The graph is blank if it has no node of lexgraph's, in any language, but the one that records its format.
RETURN COLLECT {
  MATCH (verb:Verb)
  WHERE verb.lang = $lang AND verb:Lexgraph AND NOT verb:Retired
  RETURN [verb.id, verb.lemma]
} AS verbs, COLLECT {
  MATCH (synset:Synset)
  WHERE synset.lang = $lang AND synset:Lexgraph AND NOT synset:Retired AND synset.placeholder IS NULL
  RETURN [synset.id, synset.name]
} AS synsets, COLLECT {
  MATCH (verb {lang: $lang})-[:HAS_PLACEHOLDER {lexgraph: true}]->()
  RETURN verb.id
} AS placeholders, COUNT { (:Lexgraph) } <= 1 AS blank
