from table.test_old_saves import old

__all__ = ["old"]
