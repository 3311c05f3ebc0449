import os
import subprocess
import sys
from itertools import combinations

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from compendium.engine import TOKENS
from compendium.kit import paint, theme
from compendium.kit.tokens import draw_badge

STRIPES = """
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtWidgets import QApplication
from compendium.kit.canvas import Canvas

class Stripes(Canvas):
    def draw_still(self, painter):
        painter.fillRect(self.area, Qt.GlobalColor.white)
        for x in range(100):
            painter.fillRect(QRectF(x, 0, 0.5, 100), Qt.GlobalColor.black)

app, canvas = QApplication([]), Stripes("Stripes", QSizeF(100, 100))
canvas.resize(100, 100)
image = canvas.grab().toImage()
print(image.width(), [image.pixelColor(x, 9).value() for x in range(4)])
"""


def test_at_200_per_cent_a_board_is_doubled_and_sharp_to_the_pixel():
    doubled = {**os.environ, "QT_SCALE_FACTOR": "2"}
    seen = subprocess.check_output([sys.executable, "-c", STRIPES], env=doubled, text=True)
    assert seen.strip() == "200 [0, 255, 0, 255]"


def test_in_greyscale_every_token_differs_from_every_other(qapp):
    def greys(token):
        image = QImage(36, 36, QImage.Format.Format_RGB32)
        image.fill(theme.CREAM)
        with paint.painting(image) as painter:
            draw_badge(painter, token, QPointF(18, 18), 36)
        return bytes(image.convertToFormat(QImage.Format.Format_Grayscale8).constBits())

    for one, other in combinations(map(greys, TOKENS), 2):
        assert sum(abs(a - b) > 90 for a, b in zip(one, other, strict=True)) > 60
