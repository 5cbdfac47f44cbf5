"""What every dug site gains, whichever method dug it: stairs, locks, traps, words, furniture."""
