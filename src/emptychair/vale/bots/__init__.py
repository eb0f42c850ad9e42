"""The built-in Vale bots."""
