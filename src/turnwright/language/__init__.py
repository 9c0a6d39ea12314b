"""The rule language: YAML with positions, checked and compiled."""
