"""What systems build their actions from: paths, reach, cover, areas, attacks and powers."""
