"""The coach over HTTP: hints, replays, reviews and playing on."""
