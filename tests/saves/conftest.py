from table.test_old_saves import of_format_1, old

__all__ = ["of_format_1", "old"]
