"""A host's own tool, which reads files from one folder, and only after a yes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from cofrinho import Cofrinho, CofrinhoError, Tool
from cofrinho.testing import MockLanguageModel, call_tool


def file_reader(folder: Path) -> Tool:
    def read_receipt(name: str) -> str:
        """Read one of the couple's saved receipts, by its file name."""
        path = (folder / name).resolve()
        if path.parent != folder.resolve() or not path.is_file():
            raise CofrinhoError(f"Não há um comprovante chamado {name}.")
        with path.open(encoding="utf-8", errors="replace") as receipt:
            return receipt.read(4000)

    return Tool.from_function(read_receipt, name="readReceipt")


with TemporaryDirectory() as scratch:
    receipts = Path(scratch, "comprovantes")
    receipts.mkdir()
    (receipts / "dentista.txt").write_text("Limpeza: R$ 180,00", encoding="utf-8")
    model = MockLanguageModel([call_tool("readReceipt", {"name": name}) for name in ("dentista.txt", "../casa.db")])
    options = {"model": model, "tools": [file_reader(receipts)], "permissions": {"readReceipt": "ask"}}
    with Cofrinho.create(Path(scratch, "casa.db"), members=["Ana"], **options) as casa:
        for text in ("lê o comprovante do dentista", "sim", "agora o banco de dados", "sim"):
            print(casa.ask_sync(text, member="Ana", chat_id="c1").reply.content)
