"""The effects that rules are made of, one class each."""
