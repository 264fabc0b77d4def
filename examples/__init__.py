"""Example campaigns and files, played by `warlog demo` and by the tests."""
