"""What each seat is shown, built from an allowlist."""
