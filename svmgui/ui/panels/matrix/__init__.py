"""The kernel matrix, and any one entry of it spelled out."""
