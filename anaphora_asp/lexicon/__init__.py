"""What is known of a word: gender, number, animacy."""
