// A verb's frames, and its most stable classes in each classification.
MATCH (verb:Lexgraph {id: $id})
RETURN COLLECT {
  MATCH (verb)-[has:HAS_FRAME {lexgraph: true}]->(frame)
  RETURN [has.source, frame.name] ORDER BY has.source, frame.name
} AS frames, COLLECT {
  MATCH (class:Concept)-[:HAS_VERB {lexgraph: true}]->(verb)
  WHERE size(class.attributes) > 0
  WITH class ORDER BY class.rank
  WITH class.classification AS name, collect(class) AS classes ORDER BY name
  UNWIND classes[..$limit] AS class
  RETURN class {.classification, .rank, .name, .size, .stability, .roles, among: size(classes)}
} AS classes
