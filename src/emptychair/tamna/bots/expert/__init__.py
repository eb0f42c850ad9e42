"""Expert: a search over the whole turn, then short playouts that an evaluator judges."""
