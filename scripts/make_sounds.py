"""Synthesises the kit's sounds. Run it after changing a recipe, and commit the files."""

import math
import struct
import wave

from compendium.engine import Chance
from compendium_resources import FOLDER

RATE = 22_050
Samples = list[float]


def ring(pitches: list[float], seconds: float, loudness: float = 1) -> Samples:
    """Something struck: its partials die away together."""
    count = int(seconds * RATE)
    return [
        loudness
        * min(1, n / 40)
        * math.exp(-6 * n / count)
        * sum(math.sin(math.tau * pitch * n / RATE) / rank for rank, pitch in enumerate(pitches, 1))
        for n in range(count)
    ]


def hiss(seconds: float, dullness: float, attack: float, loudness: float = 1) -> Samples:
    """Noise that swells for the first `attack` of its length, and then fades."""
    chance, count, level = Chance(1), int(seconds * RATE), 0.0
    samples = []
    for n in range(count):
        level = level * dullness + (2 * chance.fraction() - 1) * math.sqrt(1 - dullness**2)
        part = n / count
        swell = part / attack if part < attack else ((1 - part) / (1 - attack)) ** 2
        samples.append(loudness * level * swell)
    return samples


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Sounds laid over each other, each from its own time."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for n, sample in enumerate(samples, int(start * RATE)):
            mixed[n] += sample
    return mixed


def clack(pitch: float, loudness: float = 1) -> Samples:
    return mix(
        (0, ring([pitch, pitch * 2.3], 0.06, loudness)), (0, hiss(0.02, 0.3, 0.05, loudness))
    )


def note(pitch: float, seconds: float) -> Samples:
    return ring([pitch, 2 * pitch, 3 * pitch], seconds)


def whistle(seconds: float) -> Samples:
    """A pea whistle: a high note that flutters."""
    count = int(seconds * RATE)
    return [
        min(1, n / 300, (count - n) / 900)
        * math.sin(math.tau * 2750 * n / RATE + 4 * math.sin(math.tau * 34 * n / RATE))
        for n in range(count)
    ]


def recipes() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak level, and its samples."""
    bounces = (0, 0.07, 0.16, 0.21, 0.3, 0.35, 0.41)
    tune = (
        (0, 392, 0.3),
        (0.16, 523, 0.3),
        (0.32, 659, 0.3),
        (0.48, 784, 0.5),
        (0.8, 659, 0.25),
        (0.94, 784, 1.2),
    )
    return {
        "dice": (
            0.5,
            mix(*((t, clack(900 + 370 * (n % 3), 1 - t * 1.7)) for n, t in enumerate(bounces))),
        ),
        "tick": (0.2, clack(620)),
        "knock": (0.55, mix((0, clack(210)), (0.13, clack(190)))),
        "thud": (0.6, mix((0, ring([82, 131, 347, 611], 0.6)), (0, hiss(0.1, 0.8, 0.02)))),
        "card": (0.25, hiss(0.16, 0.4, 0.6)),
        "coins": (
            0.3,
            mix(
                *(
                    (0.06 * n, ring([p, p * 1.51, p * 2.2], 0.25))
                    for n, p in enumerate((2900, 3500, 3150))
                )
            ),
        ),
        "chime": (0.35, mix((0, note(784, 0.5)), (0.1, note(1047, 0.7)))),
        "clink": (0.35, ring([3900, 5600, 7900], 0.14)),
        "splash": (0.35, mix((0, ring([240], 0.12, 2)), (0.02, hiss(0.7, 0.55, 0.12)))),
        "boom": (0.65, mix((0, ring([55, 74], 0.9, 3)), (0, hiss(1.0, 0.97, 0.02)))),
        "whistle": (0.22, whistle(0.45)),
        "cheer": (0.4, mix((0, hiss(2.2, 0.8, 0.2)), (0.1, hiss(1.8, 0.93, 0.3)))),
        "groan": (0.3, hiss(1.1, 0.95, 0.25)),
        "drum_roll": (
            0.4,
            mix(*((n * 0.045, clack(170 + 20 * (n % 2), 0.3 + n / 30)) for n in range(28))),
        ),
        "fanfare": (0.5, mix(*((start, note(pitch, length)) for start, pitch, length in tune))),
    }


def main() -> None:
    for name, (level, samples) in recipes().items():
        gain = 32_767 * level / max(map(abs, samples))
        with wave.open(str(FOLDER / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(int(s * gain) for s in samples)))


if __name__ == "__main__":
    main()
