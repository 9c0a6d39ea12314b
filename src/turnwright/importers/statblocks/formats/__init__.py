"""One module per source format. Each only moves values into a `StatBlock`."""
