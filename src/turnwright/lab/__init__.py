"""The balance lab: simulate, compare, sweep, odds and reports."""
