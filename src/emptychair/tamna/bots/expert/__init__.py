"""Expert: a beam search over the whole turn, then short rollouts scored by a value network."""
