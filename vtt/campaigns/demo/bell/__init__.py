"""The Stolen Bell, the fifth edition's demo."""
