"""Makes the weights of the network that reads pictures, and renders pictures to measure it with."""
