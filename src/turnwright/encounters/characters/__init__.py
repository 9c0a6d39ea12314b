"""Whole characters from a rule set's `classes` and `races`, and what features give.

A sheet keeps only what was written, such as a class and a level. The rest is worked out each time
the sheet is read, so an edit to a level or a score carries through.
"""
