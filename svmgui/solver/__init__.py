"""One quadratic programme, solved exactly. Knows nothing of classes or pixels."""
