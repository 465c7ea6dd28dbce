"""What a game is: the protocol, the runner, chance, refusals and typed input."""
