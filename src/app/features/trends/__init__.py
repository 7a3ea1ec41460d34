"""Looking back: what was left, why one month differed from another, and what comes back every month."""
