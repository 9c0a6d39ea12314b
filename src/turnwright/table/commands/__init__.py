"""From the words that are typed to the commands of the engine."""
