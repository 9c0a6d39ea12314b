"""Dice: rolling them, their mean and their exact odds. Compiled."""
