"""A host's own model: any object with `async complete`. This one knows a single question."""

from tempfile import TemporaryDirectory

from cofrinho import Cofrinho, ModelRequest, ModelResponse, ToolCall


class OneTrackModel:
    async def complete(self, request: ModelRequest) -> ModelResponse:
        last = request.messages[-1]
        if last.role == "user":
            return ModelResponse(tool_calls=[ToolCall("budgetTotal")], finish_reason="tool_calls")
        tool = next(tool for tool in request.tools if tool.name == last.tool_name)
        return ModelResponse(tool.render({}, last.result), model="one-track")


with TemporaryDirectory() as folder, Cofrinho.create(f"{folder}/casa.db", model=OneTrackModel()) as casa:
    casa.call("planExpense", {"category": "Aluguel", "amount": 2500})
    print(casa.ask_sync("e aí?").reply.content)
