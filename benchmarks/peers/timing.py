"""The same exchange, and the same stopwatch, for each framework."""

import asyncio
import time
from statistics import median

QUESTION = "quanto a gente tem de orçamento esse mês?"
ARGUMENTS = {"month": "2026-06"}
RESULT = {"expected": {"amount": 2820, "currency": "BRL"}, "period": "2026-06"}
REPLY = "São R$ 2.820,00."


def print_median(turn):
    async def measure():
        times = []
        for _ in range(400):
            started = time.perf_counter()
            reply = await turn()
            times.append(time.perf_counter() - started)
            assert reply == REPLY
        return median(times[100:])

    print(asyncio.run(measure()))
