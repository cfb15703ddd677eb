// How healthy is the taxonomy? Its roots, its longest chain, the senses that have no hypernym, and the cycles broken.
WITH COLLECT {
  MATCH (root:Synset)
  WHERE EXISTS { (root)-[:HAS_HYPONYM {lexgraph: true}]->() }
    AND NOT EXISTS { (root)<-[:HAS_HYPONYM {lexgraph: true}]-() }
  RETURN root
} AS roots
// Going down a level at a time visits far fewer links than following every path.
WITH roots, reduce(walk = {level: roots, depth: -1}, step IN range(1, 1000) |
  CASE WHEN size(walk.level) = 0 THEN walk ELSE {depth: walk.depth + 1, level: COLLECT {
    UNWIND walk.level AS synset
    MATCH (synset)-[:HAS_HYPONYM {lexgraph: true}]->(below)
    RETURN DISTINCT below
  }} END).depth AS depth
RETURN size(roots) AS roots, CASE WHEN depth < 0 THEN 0 ELSE depth END AS depth,
       COUNT {
         MATCH ()-[:IN_SYNSET {lexgraph: true}]->(synset)
         WHERE NOT EXISTS { (synset)<-[:HAS_HYPONYM {lexgraph: true}]-() }
       } AS unplaced_senses,
       COUNT { ()-[:HYPERNYM_OF {pruned: 'cycle', lexgraph: true}]->() } AS cycles_broken
