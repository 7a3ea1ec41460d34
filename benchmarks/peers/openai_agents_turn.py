import json
from itertools import count

from agents import Agent, Model, ModelResponse, Runner, Usage, function_tool, set_tracing_disabled
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage, ResponseOutputText
from timing import ARGUMENTS, QUESTION, REPLY, RESULT, print_median

set_tracing_disabled(True)  # it would upload each turn


class Scripted(Model):
    requests = count()

    async def get_response(self, *args, **kwargs):
        if next(self.requests) % 2:
            text = ResponseOutputText(type="output_text", text=REPLY, annotations=[])
            item = ResponseOutputMessage(id="m", type="message", role="assistant", status="completed", content=[text])
        else:
            arguments = json.dumps(ARGUMENTS)
            item = ResponseFunctionToolCall(type="function_call", call_id="c", name="budget_total", arguments=arguments)
        return ModelResponse(output=[item], usage=Usage(), response_id=None)

    def stream_response(self, *args, **kwargs):
        raise NotImplementedError


@function_tool
async def budget_total(month: str) -> dict:
    """The total planned for a month."""
    return RESULT


agent = Agent(name="cofrinho", model=Scripted(), tools=[budget_total])


async def turn():
    return (await Runner.run(agent, QUESTION)).final_output


print_median(turn)
