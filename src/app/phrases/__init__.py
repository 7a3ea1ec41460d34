"""The application's Portuguese: how results and changes read. The answer comes first."""
