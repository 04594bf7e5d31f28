"""`/sabacc learn`: a short guided hand."""
