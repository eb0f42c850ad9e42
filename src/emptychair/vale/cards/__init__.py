"""The cards and stones, and the vocabulary in which a card's effects are declared."""
