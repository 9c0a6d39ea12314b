"""One reader for each section of a rules file that has a shape of its own."""
