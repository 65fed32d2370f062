"""The column on the left: data, model and read-out."""
