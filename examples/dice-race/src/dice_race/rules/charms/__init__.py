"""`finding.py`: drawing a charm after a 6. `spending.py`: turning one into steps."""
