// How much the graph holds. Sizes are [source, number of definitions].
RETURN COUNT { (node:Verb&Lexgraph&!Retired) } AS verbs,
       COUNT { (node:Definition&Lexgraph&!Retired) } AS definitions,
       COUNT { ()-[:HYPERNYM_OF {lexgraph: true}]->() } AS hypernym_links,
       COUNT { (node:Synset&Lexgraph&!Retired) } AS synsets,
       COUNT { ()-[:HAS_HYPONYM {lexgraph: true}]->() } AS synset_links,
       COUNT { ()-[:SUGGESTS {lexgraph: true}]->() } AS candidates,
       COUNT { (node:Decision&Lexgraph) } AS decisions,
       COUNT { (node:Retired&Lexgraph) } AS retired,
       COLLECT {
         MATCH (node:Definition&Lexgraph&!Retired)
         WITH node.source AS source, count(*) AS size
         RETURN [source, size]
       } AS sizes
