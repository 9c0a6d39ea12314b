"""The table in a browser: an HTTP and WebSocket API, and the page that uses it."""
