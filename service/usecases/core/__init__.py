"""The context, the transaction and all that a transaction holds. It imports no feature."""
