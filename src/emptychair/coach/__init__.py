"""Hints, replays and reviews, for any game that names an advisor."""
