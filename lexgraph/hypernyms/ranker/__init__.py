"""The default method. Its steps, in order: lexicon, senses, proposals, features, network, verdicts."""
