"""Where the files that ship with the app are: in a checkout, a wheel and a bundle alike."""

from pathlib import Path

RESOURCES = Path(__file__).parent.parent / "resources" / "svmgui"
ICON = RESOURCES / "icon.png"
LICENCES = RESOURCES / "THIRD-PARTY-LICENCES.txt"  # only in the bundle
CHINESE_FONT = RESOURCES / "fonts" / "svmgui-han.otf"
CHINESE_FAMILY = "svmgui Han"
