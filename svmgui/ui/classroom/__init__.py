"""Taking lessons, making them, presenting, and the glossary."""
