"""What a screen reader is told, beyond the names that widgets give themselves.

Qt's accessibility classes are slow to set up, so this is imported only once a reader is listening.
"""

import sys
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

NOTICE_MS = 3000
"""Long enough to be fetched. It must not linger, since it may be a secret."""
_ROLE = "role"
"""A widget's property, which holds the name of a `QAccessible.Role`."""


def _interface(kind: str, part: QObject) -> QAccessibleInterface | None:
    if isinstance(part, QWidget) and (role := part.property(_ROLE)):
        return QAccessibleWidget(part, QAccessible.Role[role])
    return None


@cache
def _install() -> None:
    QAccessible.installFactory(_interface)


def give_role(widget: QWidget, role: str) -> None:
    _install()
    widget.setProperty(_ROLE, role)


def tell(widget: QWidget, text: str) -> None:
    """Orca 43 ignores Qt's announcements, but every Orca reads out a notification as it appears."""
    if not sys.platform.startswith("linux"):
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
        return
    notice = QWidget()
    give_role(notice, "Notification")
    notice.setAccessibleName(text)
    notice.setParent(widget.window())
    notice.setGeometry(0, 0, 1, 1)
    notice.show()
    QTimer.singleShot(NOTICE_MS, notice, notice.deleteLater)
