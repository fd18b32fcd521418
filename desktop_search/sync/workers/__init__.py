"""The processes that parse files and build segments, and what they are asked to do."""
