"""The use cases, and their declarations as tools."""

from ....contexts.agent.wire import NoArguments
from ....contexts.household import Reminder
from ...errors import UnknownNotice
from ...repositories.notices import DISMISSED, REMINDERS
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Done, omitted, read, write
from . import pt_br
from .schemas import DismissNoticeArguments, Notices, SetReminderArguments
from .sources import current_notices


def notices(uow: UnitOfWork, args: NoArguments) -> Notices:
    found = current_notices(uow)
    return Notices(notices=found[:LIST_LIMIT], omitted=omitted(len(found)))


def set_reminder(uow: UnitOfWork, args: SetReminderArguments) -> Done:
    uow.repository(REMINDERS).add(reminder := Reminder(uow.new_id, args.text, args.date, uow.speaker_id))
    return Done(args, pt_br.reminder_set(reminder))


def dismiss_notice(uow: UnitOfWork, args: DismissNoticeArguments) -> Done:
    """A reminder may be dismissed before its day."""
    if reminder := uow.repository(REMINDERS).first(id=args.id):
        uow.repository(REMINDERS).replace([reminder], [])
        return Done(args, pt_br.dismissed(reminder.text), id=args.id)
    notice = next((each for each in current_notices(uow) if each.id == args.id), None)
    if notice is None:
        raise UnknownNotice(id=args.id)
    uow.rows.add(DISMISSED, {"id": notice.id})
    # The history is everybody's, and a double charge may name a private expense.
    return Done(args, pt_br.dismissed(None if notice.kind == "double_charge" else notice.text), id=args.id)


OPERATIONS = (
    read(
        "notices",
        "Avisos",
        "What needs attention today: reminders, bills, budgets running out, price rises, double charges.",
        notices,
        pt_br.notice_list,
        cues="aviso avisos alerta atenção lembretes novidade preocupar",
    ),
    write(
        "setReminder",
        "Criar um lembrete",
        "Set a reminder for a day.",
        set_reminder,
        cues="lembra lembrete avisa",
        only_adds=True,
    ),
    write(
        "dismissNotice",
        "Dispensar um aviso",
        "Dismiss a notice or a reminder.",
        dismiss_notice,
        cues="dispensa aviso lembrete ignora",
    ),
)
