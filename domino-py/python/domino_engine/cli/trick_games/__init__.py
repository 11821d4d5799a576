"""What the commands do differently for the trick games."""
