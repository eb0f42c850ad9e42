"""The rules: the state, the legal moves, and what each move does."""
