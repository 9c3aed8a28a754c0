"""Methods that compare two languages through a pivot."""
