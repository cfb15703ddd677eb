// Verbs of about a word's length that start or end like it: the ones worth comparing with a misspelling.
UNWIND $langs AS lang
MATCH (verb:Lexgraph)
WHERE verb.id STARTS WITH lang + ':' AND abs(size(verb.id) - size(lang) - 1 - size($word)) <= 2
  AND (verb.id STARTS WITH lang + ':' + left($word, 1) OR verb.id ENDS WITH right($word, 2))
  AND verb:Verb AND NOT verb:Retired
RETURN collect(verb.lemma) AS lemmas
