// Where do dictionaries disagree? Verbs for which two sources give hypernyms, and none of them the same.
// :param limit => 8
MATCH (verb:Verb)<-[link:HYPERNYM_OF]-(hypernym)
MATCH (definition:Lexgraph {id: link.definition})
WITH verb, definition.source AS source, link, hypernym ORDER BY link.score DESC
WITH verb, source, collect(hypernym) AS hypernyms, head(collect(link)) AS best
WITH verb, collect({source: source, all: hypernyms, best: best}) AS views
UNWIND views AS one
UNWIND views AS other
WITH verb, one, other
WHERE one.source < other.source AND none(hypernym IN one.all WHERE hypernym IN other.all)
RETURN verb, one.source AS source, startNode(one.best) AS hypernym, one.best AS link,
       other.source AS other_source, startNode(other.best) AS other_hypernym, other.best AS other_link
ORDER BY coalesce(link.score + other_link.score, 0) DESC, verb.lemma
LIMIT $limit
