"""Plain data: the rule set, sheets, the state, and who knows what. Compiled."""
