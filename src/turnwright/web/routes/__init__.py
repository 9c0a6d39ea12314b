"""The API, by who uses it and for what."""
