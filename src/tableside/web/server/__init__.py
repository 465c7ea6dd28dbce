"""All that needs sockets, threads or processes."""
