"""What is kept on disk between one run and the next."""
