"""What is sent and answered, and how much of it a seat may send."""
