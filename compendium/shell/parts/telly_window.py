"""The second window, which fills a television and takes no keys or clicks.

`kit.theme` has one scale, the main window's. So a page is laid out at that scale, and is painted
through a transform to fill the screen, as sharply as if it had been laid out for it.
"""

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QObject,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QScreen, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QLayout, QWidget

from compendium.kit import paint, theme
from compendium.kit.surfaces import draw_baize
from compendium.kit.tokens import draw_piece
from compendium.shell.parts.emblem import draw_sunrise

PAGE = QSize(1244, 700)
"""The least that a page is given, in design sizes."""
STEP, MOST_STEPS = 1.06, 24


class Placard(QWidget):
    """What the telly shows when there is no game on it."""

    def __init__(self, words: str = "Parlour Compendium", token: str = "") -> None:
        super().__init__()
        self._words, self._token = words, token

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting_scaled(self) as (painter, rect):
            foot = rect.center() + QPointF(0, 90)
            draw_sunrise(painter, foot, 320)
            if self._token:
                draw_piece(painter, self._token, foot - QPointF(0, 130), 280)
            line = paint.around(foot + QPointF(0, 100), rect.width() - 80, 90)
            paint.words(painter, line, self._words, theme.heading(72), theme.CREAM, least=40)


class TellyWindow(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self.page: QWidget = Placard()
        self._refitting = QTimer(self, singleShot=True, interval=0)
        self._refitting.timeout.connect(self._make_room)
        self._scene = QGraphicsScene(self)
        self.setScene(self._scene)
        self.setWindowTitle("Parlour Compendium: the telly")
        self.setWindowFlags(
            Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowDoesNotAcceptFocus
        )
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setInteractive(False)
        self.put(self.page)

    def fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def put(self, page: QWidget) -> None:
        """It takes the page, and deletes the last."""
        for item in self._scene.items():
            if proxy := item.toGraphicsObject():
                proxy.hide()
                proxy.deleteLater()
        self.page = page
        page.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        if layout := page.layout():
            layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._scene.addWidget(page).setMinimumSize(1, 1)
        page.installEventFilter(self)
        self.restyle()

    def restyle(self) -> None:
        """The main window's scale, typeface or colours have changed."""
        theme.refit(self.page)
        self.resetCachedContent()
        self._fit(PAGE * theme.scale())

    @property
    def _is_cramped(self) -> bool:
        needed = self.page.minimumSizeHint()
        return needed.boundedTo(self.page.size()) != needed

    def _fit(self, least: QSize) -> None:
        """Nobody can scroll a telly, so a page that needs more room is drawn smaller."""
        size = self.size().scaled(least, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        for step in range(MOST_STEPS):
            self.page.resize(size * STEP**step)
            # Words wrap afresh, and each card tells its column of that in its own time.
            for _ in range(4):
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            if not self._is_cramped:
                break
        self._refitting.stop()
        self.setSceneRect(self.page.rect())
        zoom = self.width() / self.page.width()
        self.setTransform(QTransform.fromScale(zoom, zoom))

    def _make_room(self) -> None:
        """A page keeps the room that it has once needed, or it would jump about."""
        if self._is_cramped:
            self._fit(self.page.size())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.page and event.type() == QEvent.Type.LayoutRequest:
            self._refitting.start()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit(PAGE * theme.scale())

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        draw_baize(painter, paint.inset(self.sceneRect(), -2))
