"""Many matches between bots, and the lab that is built on them."""
