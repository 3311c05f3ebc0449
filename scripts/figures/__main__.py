"""Redraws them all: `python -m scripts.figures`."""

from PySide6.QtGui import QGuiApplication

from scripts.figures import battleship, coin_football, dice_football, pools, scrabble

if __name__ == "__main__":
    application = QGuiApplication(["figures", "-platform", "offscreen"])
    for game in (dice_football, pools, coin_football, battleship, scrabble):
        game.draw_all()
