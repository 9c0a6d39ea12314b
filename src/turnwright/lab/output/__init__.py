"""A result as text, data, a spreadsheet or a page of charts."""
