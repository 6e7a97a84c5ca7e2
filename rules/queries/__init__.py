"""What is legal, asked before acting."""
