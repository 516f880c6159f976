"""What crosses the wire: typed messages, and the views of a game that fill them."""
