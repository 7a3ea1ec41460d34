"""The three dialects as a server speaks them, so that one test can run against each.

A transcript is a request's conversation as tuples: ("system", text), ("user", text), ("assistant", text),
("call", id, name, arguments) and ("result", id, result).
"""

import json

from attrs import field, frozen


@frozen
class Call:
    name: str
    arguments: object = "{}"
    id: object = "c1"
    extra: dict = field(factory=dict)


@frozen
class Says:
    text: str = ""
    calls: tuple = ()
    finish: str = "stop"
    """As Chat Completions names it, or "refusal"."""
    extra: object = None
    """More fields for the message, or the blocks that come before it."""


def calls(*each, **options):
    return Says(calls=each, **options)


class Chat:
    @staticmethod
    def answer(says):
        message = {"role": "assistant", "content": says.text or None, "refusal": None} | (says.extra or {})
        message["tool_calls"] = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
            | call.extra
            for call in says.calls
        ] or None
        if says.finish == "refusal":
            message["refusal"] = "Não posso."
        choice = {"message": message, "finish_reason": "stop" if says.finish == "refusal" else says.finish}
        return {"model": "served", "choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 7}}

    @staticmethod
    def transcript(body):
        lines = []
        for message in body["messages"]:
            if message["role"] == "tool":
                lines.append(("result", message["tool_call_id"], json.loads(message["content"])))
            elif message["content"] is not None:
                lines.append((message["role"], message["content"]))
            for call in message.get("tool_calls", ()):
                lines.append(("call", call["id"], call["function"]["name"], json.loads(call["function"]["arguments"])))
        return lines

    @staticmethod
    def tools(body):
        functions = [tool["function"] for tool in body.get("tools", ()) if tool["type"] == "function"]
        return {function["name"]: function["parameters"] for function in functions}


class Responses:
    @staticmethod
    def answer(says):
        output = list(says.extra or ())
        if says.finish == "refusal":
            output.append({"type": "message", "content": [{"type": "refusal", "refusal": "Não posso."}]})
        elif says.text:
            part = {"type": "output_text", "text": says.text}
            output.append({"type": "message", "role": "assistant", "content": [part]})
        output += [
            {"type": "function_call", "id": "fc_1", "call_id": call.id, "name": call.name, "arguments": call.arguments}
            for call in says.calls
        ]
        reason = {"length": "max_output_tokens", "content_filter": "content_filter"}.get(says.finish)
        return {
            "model": "served",
            "output": output,
            "error": None,
            "incomplete_details": reason and {"reason": reason},
            "usage": {"input_tokens": 100, "output_tokens": 7},
        }

    @staticmethod
    def transcript(body):
        lines = [("system", body["instructions"])] if "instructions" in body else []
        for item in body["input"]:
            match item:
                case {"type": "function_call"}:
                    lines.append(("call", item["call_id"], item["name"], json.loads(item["arguments"])))
                case {"type": "function_call_output"}:
                    lines.append(("result", item["call_id"], json.loads(item["output"])))
                case {"role": role, "content": str(text) | [{"text": text}]}:
                    lines.append((role, text))
        return lines

    @staticmethod
    def tools(body):
        return {tool["name"]: tool["parameters"] for tool in body.get("tools", ()) if tool["type"] == "function"}


class Messages:
    @staticmethod
    def answer(says):
        blocks = [*(says.extra or ()), *([{"type": "text", "text": says.text}] if says.text else ())]
        blocks += [
            {"type": "tool_use", "id": call.id, "name": call.name, "input": _as_object(call.arguments)}
            for call in says.calls
        ]
        reasons = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens", "content_filter": "refusal"}
        return {
            "model": "served",
            "content": blocks,
            "stop_reason": reasons.get(says.finish, says.finish),
            "usage": {"input_tokens": 10, "cache_read_input_tokens": 90, "output_tokens": 7},
        }

    @staticmethod
    def transcript(body):
        lines = [("system", body["system"])] if "system" in body else []
        for message in body["messages"]:
            for block in message["content"]:
                match block["type"]:
                    case "text":
                        lines.append((message["role"], block["text"]))
                    case "tool_use":
                        lines.append(("call", block["id"], block["name"], block["input"]))
                    case "tool_result":
                        lines.append(("result", block["tool_use_id"], json.loads(block["content"])))
        return lines

    @staticmethod
    def tools(body):
        return {tool["name"]: tool["input_schema"] for tool in body.get("tools", ()) if "input_schema" in tool}


def _as_object(arguments):
    try:
        return json.loads(arguments)
    except (TypeError, ValueError):
        return arguments


def dialect_of(path):
    return {"completions": Chat, "responses": Responses, "messages": Messages}[path.rpartition("/")[2]]
