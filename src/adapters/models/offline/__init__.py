from ....contexts.agent import ModelRequest, ModelResponse


class OfflineModel:
    async def complete(self, request: ModelRequest) -> ModelResponse:
        return ModelResponse("Não entendi.", model="offline")
