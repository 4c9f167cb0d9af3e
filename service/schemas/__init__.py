"""What requests and answers look like. A docstring here is a description in /docs."""
