from compendium.kit.editor import AssetEditor
from compendium.kit.fields import TextField
from compendium.kit.layout import column
from tests.toy import read_track


class TrackEditor(AssetEditor):
    def __init__(self, blob, house):
        super().__init__(blob, house)
        self._length = TextField("Length")
        self._length.setText((blob or b"").decode())
        self.setLayout(column(self._length))

    def content(self):
        return read_track(self._length.text().encode())
