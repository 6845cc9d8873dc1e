"""Co-occurrence counts: acquiring, storing and looking them up."""
