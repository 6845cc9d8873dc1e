"""Solving programs, a block or a batch at a time, within limits."""
