"""HTTP and the socket: where requests are checked, limited and turned into typed messages."""
