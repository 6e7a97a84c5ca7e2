"""The rules that several actions share: turns, blows, holds, reactions and dying."""
