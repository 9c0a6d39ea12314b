"""What has happened, as each seat may read it."""
