"""Hints, replays, reviews and drills, for any game whose spec provides for them."""
