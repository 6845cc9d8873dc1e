"""Rule files, what their syntax trees show, and the programs made from them."""
