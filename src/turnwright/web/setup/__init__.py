"""Setting an encounter up: a draft on the server, the edits to it, and the forms for those."""
