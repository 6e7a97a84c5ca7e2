"""Accounts, campaigns' seats, and the ways to come by one."""
