"""What goes wrong with a model, in Portuguese. No message holds a key or anything that a server sent."""

from ....shared import CofrinhoError, OutsideError


class BadModelName(CofrinhoError):
    template = 'Não conheço o modelo "{name}". Use offline ou PROVEDOR:NOME, com um destes provedores: {known}.'


class MissingKey(CofrinhoError):
    code = "missing_key"
    template = "Falta uma chave de {provider}. Informe-a em {variable} ou em COFRINHO_API_KEY."


class UnsendableKey(CofrinhoError):
    template = "A chave de {provider} tem espaços ou caracteres que uma chave não tem. Copie-a de novo."


class MissingAddress(CofrinhoError):
    template = "Falta o endereço do servidor. Informe-o em COFRINHO_BASE_URL, como http://localhost:8080/v1."


class BadAddress(CofrinhoError):
    template = (
        "O endereço do modelo (COFRINHO_BASE_URL) deve ser como https://servidor/v1, sem usuário, senha ou parâmetros."
    )


class BadGoogleProject(CofrinhoError):
    template = (
        "Para usar vertex, informe o id do projeto em GOOGLE_CLOUD_PROJECT e, se não for a global, "
        "a região em GOOGLE_CLOUD_LOCATION, como southamerica-east1."
    )


class BadTimeout(CofrinhoError):
    template = 'O tempo de espera deve ser um número de segundos, maior que 0 e até {limit}, e veio "{value}".'


class BadTemperature(CofrinhoError):
    template = 'A temperatura (COFRINHO_TEMPERATURE) deve ser um número de 0 a 2, e veio "{value!s:.40}".'


class BadMaxTokens(CofrinhoError):
    template = 'O tamanho da resposta (COFRINHO_MAX_TOKENS) deve ser de 16 a 200000 tokens, e veio "{value!s:.40}".'


class BadKey(OutsideError):
    code = "bad_key"
    template = "O provedor {provider} recusou a chave. Confira se ela está certa e não venceu, em {variables}."


class NoGoogleToken(OutsideError):
    code = "no_credentials"
    template = (
        'Não consegui um token do Google. Confira a conexão e rode "gcloud auth application-default login", '
        "ou aponte GOOGLE_APPLICATION_CREDENTIALS para uma conta de serviço."
    )


class Forbidden(OutsideError):
    code = "forbidden"
    template = 'O provedor {provider} negou o acesso a "{model}". Confira as permissões da chave e da conta.'


class NoCredit(OutsideError):
    code = "no_credit"
    template = "A conta em {provider} está sem crédito. Ponha crédito nela, ou use --model offline."


class SpendingCap(NoCredit):
    template = (
        "A conta em {provider} chegou ao teto de gastos que foi definido nela. Aumente-o, ou use --model offline."
    )


class NoWorkspace(OutsideError):
    code = "no_workspace"
    template = "Essa chave de {provider} pede um workspace válido. Informe o id dele em ANTHROPIC_WORKSPACE_ID."


class UnknownModel(OutsideError):
    code = "unknown_model"
    template = (
        'O provedor {provider} não tem o modelo "{model}": o nome está errado ou o modelo foi aposentado. '
        "Escolha um modelo atual em COFRINHO_MODEL."
    )


class ModelNotPulled(UnknownModel):
    template = 'O Ollama não tem o modelo "{model}". Confira o nome, ou baixe-o com "ollama pull {model}".'


class NoTools(OutsideError):
    code = "no_tools"
    template = 'O modelo "{model}" não usa ferramentas, e sem elas não vê as contas. Escolha outro em COFRINHO_MODEL.'


class NoPrivateRoute(OutsideError):
    code = "no_private_route"
    template = 'Em {provider}, só há "{model}" em servidores que coletam os dados enviados. Escolha outro modelo.'


class ContextExceeded(OutsideError):
    code = "context_exceeded"
    template = 'A conversa não cabe em "{model}". Diminua COFRINHO_CONTEXT_TOKENS, ou comece outra conversa.'


class RateLimited(OutsideError):
    code = "rate_limited"
    template = "O limite de uso em {provider} foi atingido. Tente de novo mais tarde."


class RateLimitedFor(RateLimited):
    template = "O limite de uso em {provider} foi atingido. Tente de novo em {seconds} s."


class DailyQuota(RateLimited):
    template = 'A cota diária de "{model}" em {provider} acabou. Tente amanhã, ou escolha outro modelo.'


class TimedOut(OutsideError):
    code = "timeout"
    template = 'O modelo "{model}" não respondeu em {seconds} s. Tente de novo, ou espere mais com COFRINHO_TIMEOUT.'


class Unreachable(OutsideError):
    code = "unreachable"
    template = "Não consegui falar com {provider} em {host}. Confira a conexão, o endereço e se o servidor está no ar."


class OllamaStopped(Unreachable):
    template = 'Não consegui falar com o Ollama em {host}. Confira o endereço, ou inicie-o com "ollama serve".'


class BadNetworkSettings(Unreachable):
    template = "Não consegui preparar a conexão com {provider}. Confira HTTPS_PROXY, ALL_PROXY e SSL_CERT_FILE."


class WrongAddress(OutsideError):
    code = "wrong_address"
    template = (
        'Não achei a API de {provider} para "{model}" em {host}. Confira o modelo e COFRINHO_BASE_URL, até o fim (/v1).'
    )


class ProviderFailed(OutsideError):
    code = "provider_failed"
    template = "O provedor {provider} falhou ou está sobrecarregado (erro {status}). Tente de novo mais tarde."


class BadResponse(OutsideError):
    code = "bad_response"
    template = "Não entendi o que {provider} respondeu em {host}. Tente de novo; se continuar, confira o endereço."


class RequestRefused(OutsideError):
    code = "request_refused"
    template = (
        'O provedor {provider} recusou o pedido para "{model}" (erro {status}). Tente outra conversa ou outro modelo.'
    )


class TemperatureRefused(RequestRefused):
    template = 'O modelo "{model}" não aceita essa temperatura. Mude ou tire COFRINHO_TEMPERATURE.'


class ReasoningRefused(RequestRefused):
    """The model takes tools only with another reasoning effort."""


class ResponsesOnly(RequestRefused):
    """The model is not served by Chat Completions."""


class ThinkingRefused(RequestRefused):
    """Signed thinking that was sent back is no longer valid, as after a change of account or of what precedes it."""
