"""The keys, words and grammar of the language."""
