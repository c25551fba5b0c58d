"""Reading, checking and exporting files of hands. No Django here."""
