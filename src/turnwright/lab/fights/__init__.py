"""Playing batches of fights: here, in worker processes or on a cluster."""
