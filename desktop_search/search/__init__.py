"""Query text to tree, to matches, to ranked and explained hits."""
