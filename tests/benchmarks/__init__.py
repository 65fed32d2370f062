"""Speed beside scikit-learn. Run `python -m tests.benchmarks --help`."""
