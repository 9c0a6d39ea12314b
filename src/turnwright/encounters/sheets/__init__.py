"""What a creature is: reading its sheet, and finding the slips in what was written."""
