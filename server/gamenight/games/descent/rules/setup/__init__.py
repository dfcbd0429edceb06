"""Before the first round. `seats` settles who is the Overlord, and `heroes` who plays which hero."""
