"""Looking ahead in cash: the balance day by day, a plan for next month, and how long a reserve lasts."""
