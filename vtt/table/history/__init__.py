"""What is read back from the log: its lines, the timeline, replays and summaries."""
