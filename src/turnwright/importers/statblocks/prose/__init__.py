"""The one reader of stat-block prose, which every format feeds."""
