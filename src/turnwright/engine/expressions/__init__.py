"""The nodes that expressions compile to."""
