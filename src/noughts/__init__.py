"""Online tic-tac-toe. Every module is internal: use the command line, HTTP and the socket."""
