"""What every game is made of: commands, steps, prompts, turns, effects, pools, rolls, damage."""
