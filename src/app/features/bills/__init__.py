"""What is coming due: planned bills and card bills."""
