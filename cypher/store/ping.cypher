// Fails if the transaction has been ended.
RETURN true AS alive
