"""Cut the Chinese font down to GB 2312: python bundle/make_font.py NotoSansCJK-Regular.ttc"""

import sys
from itertools import product

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from svmgui.resources import CHINESE_FAMILY as FAMILY
from svmgui.resources import CHINESE_FONT

SIMPLIFIED_CHINESE = 2  # its place in the collection

font = TTFont(sys.argv[1], fontNumber=SIMPLIFIED_CHINESE)
codes = map(bytes, product(range(0xA1, 0xF8), range(0xA1, 0xFF)))
letters = "".join(code.decode("gb2312", "ignore") for code in codes)
subsetter = Subsetter(Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 4, 5, 6, 13]))
subsetter.populate(text="".join(letter for letter in letters if letter >= "\u3000"))
subsetter.subset(font)
for record in font["name"].names:  # a changed font must not pass for Noto itself
    if record.nameID in (1, 4, 6):
        record.string = FAMILY.replace(" ", "-") if record.nameID == 6 else FAMILY
font["CFF "].cff.fontNames = [FAMILY.replace(" ", "-")]
# As tall as a Latin font, so that a line of Chinese fits wherever a line of English does.
font["hhea"].ascent = font["OS/2"].usWinAscent = font["OS/2"].sTypoAscender = 930
font["OS/2"].usWinDescent = 240
font["hhea"].descent = font["OS/2"].sTypoDescender = -240
font.save(CHINESE_FONT)
