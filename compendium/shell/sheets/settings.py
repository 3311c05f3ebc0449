"""The settings that are for everyone."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from compendium.engine import CompendiumError
from compendium.kit import theme
from compendium.kit.buttons import Button, Look, Toggle
from compendium.kit.fields import Dropdown, Stepper
from compendium.kit.layout import STRETCH, Box, column, row
from compendium.kit.surfaces import Hairline
from compendium.kit.text import Label, group_label
from compendium.kit.toast import say
from compendium.shell.parts.sheet import Sheet
from compendium.shell.services.audio import NO_VOICE, Audio
from compendium.shell.services.display import SPEEDS, Display
from compendium.shell.services.routes import Routes
from compendium.shell.services.telly import Telly
from compendium.shell.sheets.about import AboutSheet
from compendium.shell.sheets.more_games import MoreGames
from compendium.shell.sheets.person import text_sizes
from compendium.shell.sheets.telly import TellyCheck


def _setting(label: str, note: str, control: QWidget) -> Box:
    words = column(Label(label, theme.bold(18)), Label(note, theme.NOTE, theme.SEPIA), gap=0)
    return column(row().add(words, grow=1).add(control), Hairline())


class SettingsSheet(Sheet):
    def __init__(
        self,
        screen: QWidget,
        go: Routes,
        display: Display,
        audio: Audio,
        telly: Telly,
        folder: Path,
    ) -> None:
        super().__init__(screen, "Settings", 1100)
        self._display, self._audio, self._telly = display, audio, telly
        telly.switched.connect(self._show_telly)
        audio.voice.absent.connect(self._lose_voice)
        now = display.preferences
        speeds = {speed: speed.title() for speed in SPEEDS}
        self._speed = Dropdown("Speed", speeds, now.speed, lambda v: self._change(speed=v))
        self._motion = Toggle("Things move", now.motion, lambda v: self._change(motion=v))
        self._volume = Stepper("Volume", now.volume, (0, 100), 20, "{}%".format, self._set_volume)
        self._size = text_sizes("Text size", now.text_size, lambda v: self._change(text_size=v))
        self._face = Toggle(
            "Clearer letters", now.readable_face, lambda v: self._change(readable_face=v)
        )
        self._stark = Toggle(
            "High contrast", now.high_contrast, lambda v: self._change(high_contrast=v)
        )
        self._spoken = Toggle("Spoken commentary", now.spoken, self._set_spoken)
        self._ears = Toggle("Headphones", now.headphones, lambda v: self._change(headphones=v))
        self._full = Toggle("Full screen", display.is_full_screen, self._set_full_screen)
        self._on_telly = Toggle("Telly", telly.is_on, self._set_telly)
        eyes = column(
            group_label("To see"),
            _setting("Text size", "For everyone. One person’s is under Family.", self._size),
            _setting("Clearer letters", "A dyslexia-friendly face, for everyone.", self._face),
            _setting("High contrast", "Black, white and yellow.", self._stark),
            _setting("Things move", "Dice tumble and tokens walk.", self._motion),
            _setting("Full screen", "F11 does the same.", self._full),
            _setting("Telly", "The board on a second screen, without secrets.", self._on_telly),
        )
        about = Button(
            "About Parlour Compendium", lambda: AboutSheet(screen, folder).open(), Look.LINK
        )
        ears = column(
            group_label("To hear and to follow"),
            _setting("Volume", "Dice, coins and cheers.", self._volume),
            _setting("Spoken commentary", "It never says a secret to the room.", self._spoken),
            _setting("Headphones", "Only one can hear, so secrets may be spoken.", self._ears),
            _setting("Speed", "How fast pieces move, and the computer plays.", self._speed),
            STRETCH,
            row(
                STRETCH,
                Button("More games", lambda: MoreGames(screen, go, folder).open(), Look.LINK),
                about,
            ),
        )
        self.body.add(row(gap=36).add(eyes, ears, grow=1))

    def _change(self, **changes: object) -> None:
        self._display.prefer(now := replace(self._display.preferences, **changes))
        self._speed.set_value(now.speed)
        self._motion.setChecked(now.motion)
        self._spoken.setChecked(now.spoken)
        self._size.set_value(str(now.text_size))
        self._face.setChecked(now.readable_face)
        self._stark.setChecked(now.high_contrast)
        self._ears.setChecked(now.headphones)
        self._volume.set_value(now.volume)

    def _set_volume(self, volume: int) -> None:
        self._change(volume=volume)
        self._audio.play("chime", may_be_late=True)

    def _set_spoken(self, on: bool) -> None:
        if on and self._audio.voice.is_absent:
            raise CompendiumError(NO_VOICE)
        self._change(spoken=on)
        if on:
            self._audio.voice.start()

    def _lose_voice(self) -> None:
        if self._display.preferences.spoken:
            self._change(spoken=False)
            say(self, NO_VOICE)

    def _set_telly(self, on: bool) -> None:
        if on:
            TellyCheck(self._screen, self._telly).open()
        else:
            self._telly.refuse()

    def _show_telly(self) -> None:
        self._on_telly.setChecked(self._telly.is_on)

    def _set_full_screen(self, on: bool) -> None:
        self._display.toggle_full_screen()
        self._full.setChecked(on)
