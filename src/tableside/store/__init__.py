"""Where tables' logs are kept. The store knows entries only as bytes."""
