"""Builds Scrabble's word graph and meanings from Debian's `scowl` and `wordnet-base`.

Run `python scripts/scrabble_words.py`. With `--review`, it lists instead the words that are
avoided, and those that WordNet marks as offensive in some sense but are not.
"""

import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from compendium_games.scrabble.words import lexicon, meanings
from compendium_games.scrabble.words.avoided import is_avoided
from compendium_games.scrabble.words.graph import RAREST, compile_graph, grade

SCOWL, WORDNET = Path("/usr/share/dict/scowl"), Path("/usr/share/wordnet")
BRITISH = ("english", "british", "british_z", "british_variant_1", "british_variant_2")

TWO_LETTERS = {
    10: "AM AN AS AT BE BY DO GO HE IF IN IS IT ME MY NO OF ON OR SO TO UP US WE",
    20: "AH HA HI OH OX",
    35: "AD AW EH ER EX HO ID LO MA OW PA PI UM YE YO",
    70: """AA AB AE AG AI AL AR AX AY BA BI BO CH DA DE DI EA ED EE EF EL EM EN ES ET EW FA FE FY GI
        GU HM IO JA JO KA KI KO KY LA LI MI MM MO MU NA NE NU NY OB OD OE OI OK OM OO OP OS OU OY PE
        PO QI RE SH SI ST TA TE TI UG UH UN UR UT WO XI XU YA YU ZA ZE ZO""",
}
EVERYDAY_EXTRAS = """MATHS APP APPS MAX MAXED MAXES MAXING WIFI SUDOKU SUDOKUS SATNAV SATNAVS EMOJI
    EMOJIS SELFIE SELFIES VLOG VLOGS VLOGGER VLOGGERS HASHTAG HASHTAGS INTERNET EMAIL EMAILS BLOG
    BLOGS PODCAST PODCASTS TELLY LOO LOOS WELLY WELLIES BROLLY CUPPA CUPPAS UNI UNIS ZEN"""
NOT_WORDS = """KCAL MKS CGS HRS LBS YRS PSF RPS MFD PKG TSP TBS CSC CTN CWT DPT HWY MSG QTS SHPT
    BXS CPD CPS FPS GDS PPM TPK TNPK DBL DLVY"""
"""Abbreviations that SCOWL files as words."""
STRAINED = """ALIT ANI ARES ASSUREDS BABIER BABIEST BADDER BADDEST BLENT BUMMEST CABBED CELLI
    CHAPT CLIPT DEAVES DINNERED DUDED DUDING EAVE EVILLER EVILLEST EXAMPLED EXTINCTS FLIED FLIEST
    FLIPPEST FRENCH FUNNER FUNNEST GAYETY HES HIMS HOMEYS HORDED HORDING HOWS INS LAZIED LAZIES
    LEGALS LEPT LEXICA MACED MACING MADS MAS MEDIAS MES MULTI NON OFFS PARRED PENDED PENDS PILLED
    PIS RARED RARES REIS RUBIER RUBIEST SADES SAMES SHAYKH SHAYKHS SHES SHOON SICS SLILY SOX
    STONEY STRIPT SYNAGOG SYNAGOGS TABUED TABUING TIFFED TOGAE TOMBED TOST UNSET VANNED VASTS
    VATTED VERIER VERIEST VICED VICING VISED VISING WEDDER WHATS WHENS WHERES WIST WIZZES WOOLIE
    WOT WOULDS WRAPT YESSED YESSING YOCK YOCKS YOUS"""
STRAINED_COMPARISONS = """ADVERS ANCIENT AUGUST AWFULL BARREN CAREFULL CHEERFULL COMPACT COMPLET
    CONCIS CORRECT CORRUPT CROOKED CUNNING DAPPER DIRECT DISCREET DISTINCT EXTREM FORWARD FREQUENT
    GOLDEN GRUESOM HONEST INTENS JAGGED JOYFULL LAVISH LOYALL OBSCEN PAINFULL PATIENT PERFECT
    PRECIS PRIVAT PROPER RAGGED RECENT RESTFULL ROTTEN RUGGED SILENT SOLEMN SPITEFULL SPLENDID
    SQUALID STANCH STOLID STUBBORN SUBLIM SUCCINCT SULLEN SUPERB THOROUGH TRANQUIL TRANQUILL
    UNCLEAN UNCOMMON UNSOUND VULGAR WINSOM WOODEN WRETCHED"""
"""SCOWL counts these as everyday words, the second lot with -ER and -EST (model-labelled). They
may be played, but a hint of HES or PATIENTER would teach a child to spell badly."""
LITTLE_WORDS = "AN AS AT HE IT ME OR SO US WHO"
"""WordNet leaves out grammar, and would call AT a coin of Laos."""

PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}
ENDINGS = {
    "noun": "S: SES:S XES:X ZES:Z CHES:CH SHES:SH MEN:MAN IES:Y",
    "verb": "S: IES:Y ES:E ES: ED:E ED: ING:E ING:",
    "adj": "ER:E EST:E ER: EST:",
    "adv": "",
}
OFFENSIVE = re.compile(
    r"\b(obscene|vulgar|offensive|derogatory|disparaging) (term|name|word|slang)|ethnic slur|slur"
)
OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
ADULT = re.compile("sexual|genital|penis|copulat|masturbat|prostitut|intercourse|erotic")
LONGEST_MEANING = 130


def scowl(kinds: Iterable[str], largest: int = RAREST) -> dict[str, int]:
    """Each word's lowest size."""
    tiers: dict[str, int] = {}
    for file in (file for kind in kinds for file in SCOWL.glob(f"{kind}-words.*")):
        if (size := int(file.suffix[1:])) <= largest:
            plain = unicodedata.normalize("NFD", file.read_text("utf-8")).encode("ascii", "ignore")
            for word in re.findall("(?m)^[a-z]{3,15}$", plain.decode()):
                tiers[word.upper()] = min(size, tiers.get(word.upper(), size))
    return tiers


def graded_words() -> dict[str, int]:
    tiers = {word: max(70, size) for word, size in scowl(["variant_3"]).items()} | scowl(BRITISH)
    tiers |= {word: size for size, words in TWO_LETTERS.items() for word in words.split()}
    tiers |= {word: min(35, tiers.get(word, 35)) for word in EVERYDAY_EXTRAS.split()}
    comparisons = (stem + end for stem in STRAINED_COMPARISONS.split() for end in ("ER", "EST"))
    tiers |= {
        word: max(70, tiers[word]) for word in (*STRAINED.split(), *comparisons) if word in tiers
    }
    american = {w: size for w, size in scowl(["american"], 70).items() if w not in tiers}
    return {
        word: grade(size, american=word in american, avoided=is_avoided(word))
        for word, size in (tiers | american).items()
        if word not in NOT_WORDS.split()
    }


class Sense(NamedTuple):
    uses: int
    gloss: str
    offensive: bool

    @property
    def delicacy(self) -> int:
        """A word that has a meaning fit for any age is given that one."""
        return 2 if self.offensive else bool(ADULT.search(self.gloss))


def rows(name: str) -> Iterator[str]:
    return (line for line in (WORDNET / name).read_text("latin-1").splitlines() if line[0] != " ")


def shortened(gloss: str) -> str:
    gloss = re.split(r'[;:,]? *"|; ', gloss)[0].strip().replace("`", "‘").replace("'", "’")
    if len(gloss) <= LONGEST_MEANING:
        return gloss
    return gloss[:LONGEST_MEANING].rpartition(" ")[0].rstrip(",") + "…"


def senses(part: str) -> dict[str, list[Sense]]:
    """Of the words that are written in small letters, the most used sense first."""
    uses: Counter[tuple[str, int]] = Counter()
    for key, sense, count in map(str.split, rows("cntlist.rev")):
        word, _, kind = key.partition("%")
        uses[word, int(sense)] += int(count) * (kind[0] in PARTS[part])
    usages = [row[:8] for row in rows("data.noun") if OFFENSIVE_USAGES & {*row.split()[4:12]}]
    synsets = {row[:8]: row.partition(" | ") for row in rows(f"data.{part}")}
    found = defaultdict(list)
    for word, _, count, *rest in map(str.split, rows(f"index.{part}")):
        for number, offset in enumerate(rest[-int(count) :], 1):
            head, _, gloss = synsets[offset]
            if re.fullmatch("[a-z]{2,15}", word) and (f" {word} " in head or f" {word}(" in head):
                marked = any(f";u {usage}" in head for usage in usages) or OFFENSIVE.search(gloss)
                found[word.upper()].append(
                    Sense(uses[word, number], shortened(gloss), bool(marked))
                )
    return found


def roots(word: str, part: str, irregular: dict[str, list[str]]) -> list[str]:
    endings = (ending.split(":") for ending in ENDINGS[part].split())
    return irregular.get(word) or [word[: -len(a)] + b for a, b in endings if word.endswith(a)]


def entries(words: Iterable[str]) -> dict[str, str]:
    """A word's most used polite sense, or else that of the word that it is a form of."""
    parts = {part: senses(part) for part in PARTS}
    choices: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
    every = {*words, *(word for found in parts.values() for word in found)}
    for part, found in parts.items():
        irregular = {form: rest for form, *rest in (r.upper().split() for r in rows(f"{part}.exc"))}
        for word in every - set(LITTLE_WORDS.split()):
            for root in (word, *roots(word, part, irregular)):
                # BED is no form of BE.
                plausible = root in (word, "DO", "GO") or len(root) > 2 or word in irregular
                if root in found and plausible:
                    sense = min(found[root], key=lambda sense: sense.delicacy)
                    weight = -sense.delicacy or (sense.uses + 1) * (30 if root == word else 1)
                    gloss = "an offensive word" if sense.offensive else sense.gloss
                    choices[word].append((weight, root, gloss))
    best = {word: max(found, key=lambda choice: choice[0])[1:] for word, found in choices.items()}
    book = {}
    for word, (root, gloss) in best.items():
        linked = meanings.SEE + root if best.get(root) == (root, gloss) else f"from {root}, {gloss}"
        book[word] = gloss if root == word else linked
    return book


def write_meanings(book: dict[str, str]) -> None:
    with ZipFile(meanings.FILE, "w") as file:
        for opening, words in groupby(sorted(book), lambda word: word[:2]):
            page = "".join(f"{word}\t{book[word]}\n" for word in words)
            file.writestr(ZipInfo(opening), page, ZIP_DEFLATED, 9)


def review(words: dict[str, int]) -> None:
    found = (item for part in PARTS for item in senses(part).items())
    marked = {word for word, meant in found if any(sense.offensive for sense in meant)}
    print("Avoided:", *sorted(filter(is_avoided, words)))
    print("Marked, but used:", *sorted(w for w in marked if w in words and not is_avoided(w)))


def main() -> None:
    words = graded_words()
    if "--review" in sys.argv:
        review(words)
        return
    lexicon.FILE.write_bytes(compile_graph(words))
    book = entries(words)
    write_meanings(book)
    print(f"{len(words):,} words, of which {len(book.keys() & words.keys()):,} have a meaning")


if __name__ == "__main__":
    main()
