"""The model benchmark, which models.py runs and models_report.py summarizes."""
