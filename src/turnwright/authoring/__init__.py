"""For people who write rules: checking, testing, describing and starting their files."""
