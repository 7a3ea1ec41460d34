"""The parts of the Bot API's objects that are read. Any other field is ignored."""

from pydantic import BaseModel, Field


class User(BaseModel):
    id: int
    username: str = ""


class Chat(BaseModel):
    id: int
    type: str
    username: str = ""
    active_usernames: list[str] = []
    linked_chat_id: int | None = None
    location: object = None

    @property
    def private(self) -> bool:
        return self.type == "private"

    @property
    def public(self) -> bool:
        """Whether it can be read without joining. Only `getChat` gives all that this needs."""
        return bool(self.username or self.active_usernames or self.linked_chat_id or self.location)


class ChatMember(BaseModel):
    status: str
    is_member: bool = False

    @property
    def present(self) -> bool:
        return self.is_member or self.status in ("creator", "administrator", "member")


class Document(BaseModel):
    file_id: str
    file_name: str = "extrato"
    file_size: int = 0


class File(BaseModel):
    file_path: str


class Message(BaseModel):
    message_id: int
    chat: Chat
    sender: User | None = Field(default=None, alias="from")
    text: str = ""
    caption: str = ""
    document: Document | None = None
    photo: object = None
    voice: object = None
    reply_to_message: "Message | None" = None
    forum_topic_created: object = None
    migrate_to_chat_id: int | None = None
    """The group became a supergroup, with this id."""


class Press(BaseModel):
    id: str
    sender: User = Field(alias="from")
    message: Message | None = None
    data: str = ""


class Update(BaseModel):
    message: Message | None = None
    callback_query: Press | None = None


class Numbered(BaseModel, extra="allow"):
    """An update whose content is not yet read, so that one odd update does not hold up those around it."""

    update_id: int
