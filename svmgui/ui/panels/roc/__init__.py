"""Which errors a fit makes, on its training points and on the test points."""
