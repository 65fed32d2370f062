"""From a file to a data set: rows of cells, then typed columns, then a selection of them."""
