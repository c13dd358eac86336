"""One parser a format. Each gives a `Document`, and leaves its meaning to `interpreting`."""
