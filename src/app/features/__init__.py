"""The features. Each folder has its tools, what they take and give, and what they say in Portuguese."""
