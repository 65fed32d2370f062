"""Mathematics about a fit that is not the fit itself. No Qt."""
