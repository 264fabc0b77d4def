"""The table outranks the program: any lasting figure can be set by hand."""
