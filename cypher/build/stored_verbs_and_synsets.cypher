// A language's verbs and synsets as [id, caption]. Placeholders are derived, and so are left out.
RETURN COLLECT {
  MATCH (verb:Verb)
  WHERE verb.lang = $lang AND verb:Lexgraph AND NOT verb:Retired
  RETURN [verb.id, verb.lemma]
} AS verbs, COLLECT {
  MATCH (synset:Synset)
  WHERE synset.lang = $lang AND synset:Lexgraph AND NOT synset:Retired AND synset.placeholder IS NULL
  RETURN [synset.id, synset.name]
} AS synsets
