"""The engines that run a pattern: dense tiles, HashLife and stepwise. `selection` picks one."""
