from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from timing import ARGUMENTS, QUESTION, REPLY, RESULT, print_median


async def scripted(messages, info):
    return ModelResponse(parts=[TextPart(REPLY) if len(messages) > 1 else ToolCallPart("budget_total", ARGUMENTS)])


agent = Agent(FunctionModel(scripted))


@agent.tool_plain
async def budget_total(month: str) -> dict:
    """The total planned for a month."""
    return RESULT


async def turn():
    return (await agent.run(QUESTION)).output


print_median(turn)
