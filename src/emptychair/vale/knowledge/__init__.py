"""What one seat knows: its view as JSON, and whole states that agree with it."""
