// How much the valency lexicons have put in the graph.
RETURN COUNT { MATCH (node:Frame {kind: 'frame'}) WHERE node:Lexgraph AND NOT node:Retired } AS frames,
       COUNT { MATCH (node:Classification {kind: 'concepts'}) WHERE node:Lexgraph AND NOT node:Retired } AS classifications,
       COUNT { MATCH (node:Concept) WHERE node:Lexgraph AND NOT node:Retired } AS concepts,
       COUNT { MATCH (node:Rule) WHERE node:Lexgraph AND NOT node:Retired } AS rules
