"""What the agent refuses, in Portuguese."""

from ...shared import CofrinhoError, NotFound, OutsideError

SPECIALIST = "especialista"


class UnknownTool(CofrinhoError):
    code = "unknown_tool"
    template = 'Não existe a ferramenta "{name!s:.64}". As que existem: {known}.'


class RepeatedTool(CofrinhoError):
    template = 'Há duas ferramentas com o nome "{name}".'


class BadToolName(CofrinhoError):
    template = 'O nome de ferramenta "{name}" deve ter de 1 a 64 letras, dígitos, "_" ou "-".'


class UnsupportedParameter(CofrinhoError):
    template = "Um parâmetro de {name} tem um tipo que não cabe em JSON. Use tipos simples, Money, Month ou pydantic."


class BadSummary(CofrinhoError):
    template = 'O resumo de {name} usa "{field}", que não é um dos seus argumentos.'


class Denied(CofrinhoError):
    code = "denied"
    template = "A ferramenta {name} está bloqueada nas permissões."


class BadPermission(CofrinhoError):
    template = 'A permissão de {name} deve ser "allow", "ask" ou "deny", e veio {rule!r}.'


class ToolFailed(CofrinhoError):
    code = "tool_failed"
    template = "A ferramenta {name} falhou ({cause})."


class BadArguments(CofrinhoError):
    template = "Argumentos inválidos para {name}: {problems}."


class MalformedArguments(CofrinhoError):
    template = "Os argumentos de {name} não são um objeto JSON válido."


class BadDate(CofrinhoError):
    template = 'A data "{value!s:.40}" não existe. Use AAAA-MM-DD, como 2026-06-30.'


class OutOfYears(CofrinhoError):
    template = 'A data "{value}" está fora dos anos aceitos, de {first} a {last}.'


class NoToday(CofrinhoError):
    template = "Não sei que dia é hoje: informe a data ou o mês nos argumentos."


class TooMuchWaiting(CofrinhoError):
    template = 'Só {limit} alterações podem esperar de uma vez. Responda "sim" ou "não" antes de mandar mais.'


class OutOfTime(OutsideError):
    code = "timeout"
    template = "O modelo não respondeu em {seconds} s. Tente de novo, ou espere mais com COFRINHO_TIMEOUT."


class DoesNotFit(CofrinhoError):
    code = "context_exceeded"
    template = "O pedido não cabe nos {tokens} tokens do modelo. Peça menos, ou aumente COFRINHO_CONTEXT_TOKENS."


class UnknownMemory(NotFound):
    template = 'Não há uma lembrança sua com o id "{id}". Os ids estão em recall.'


class MemoryFull(CofrinhoError):
    code = "memory_full"
    template = "A memória guarda até {limit} itens desse tipo por pessoa. Peça para eu esquecer algum."


class BadMetadata(CofrinhoError):
    template = "Os metadados de uma lembrança devem ser JSON de até {limit} caracteres."


class BadEntities(CofrinhoError):
    template = "Esse JSON não é uma lista de entidades como a que dump_entities escreve."


class SpecialistWrites(CofrinhoError):
    template = "Um especialista só consulta, e a ferramenta {name} altera dados."


class NoWorkers(CofrinhoError):
    template = "O grupo {name} precisa de ao menos um especialista."


class NoModel(CofrinhoError):
    template = "O especialista {name} não tem um modelo, e a conversa não emprestou o seu."


class TooDeep(CofrinhoError):
    code = "too_deep"
    template = "Uma tarefa só pode ser repassada {limit} vezes. Responda com o que já tem."


class BadPlan(CofrinhoError):
    code = "tool_failed"
    template = "A equipe {name} não conseguiu montar um plano de 1 a {limit} passos."


class SpecialistFailed(CofrinhoError):
    code = "tool_failed"
    template = "O especialista {name} não conseguiu responder. {cause}"


PROBLEMS = {
    "string_too_long": "{field} aceita no máximo {max_length} caracteres",
    "string_too_short": "{field} não pode ficar vazio",
    "string_pattern_mismatch": "{field} não aceita {value}",
    "missing": "falta {field}",
    "extra_forbidden": "não existe o argumento {field}",
    "literal_error": "{field} deve ser {expected}, e veio {value}",
    "greater_than_equal": "{field} deve ser no mínimo {ge}, e veio {value}",
    "less_than_equal": "{field} deve ser no máximo {le}, e veio {value}",
    "too_long": "{field} aceita no máximo {max_length} itens",
    "int": "{field} deve ser um número inteiro, e veio {value}",
    "bool": "{field} deve ser true ou false, e veio {value}",
    "string": "{field} deve ser um texto, e veio {value}",
    "model": "{field} deve ser um objeto, e veio {value}",
    "list": "{field} deve ser uma lista, e veio {value}",
}
OTHER_PROBLEM = "{field} não aceita {value}"
UNQUOTABLE = "um dos valores é grande demais"
