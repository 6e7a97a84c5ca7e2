"""The routes by which maps and pictures come to a campaign, are shown, and leave it."""
