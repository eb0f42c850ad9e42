"""The position and its log, for people to read."""
