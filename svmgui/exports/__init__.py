"""A fit as text for other programs: a spreadsheet, Python and R. No Qt."""
