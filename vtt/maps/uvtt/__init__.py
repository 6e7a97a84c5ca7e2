"""Universal VTT files, which have no specification: this follows what real exporters write."""
