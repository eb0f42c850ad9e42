"""Many games between bots: where they run, and their statistics."""
