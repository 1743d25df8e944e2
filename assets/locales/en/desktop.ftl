## Opening the window

launch-no-library = Tenure cannot open its window because it cannot load { $files }. On Debian or Ubuntu, run `sudo apt install { $debian }`; on Fedora, `sudo dnf install { $fedora }`.
launch-display-refused = Tenure cannot open its window because the display { $variable }={ $value } does not let it in. Start it from a desktop session, or connect with `ssh -X`. The commands in `tenure --help` need no display.
launch-crashed = A fault in Tenure closed its window: { $cause }. Unsaved work is offered at the next start.

## The desktop entry

cli-command-desktop-entry = Add Tenure and its icon to your applications menu, on Linux
cli-command-desktop-entry-examples = Example: tenure desktop-entry
cli-option-remove = Take the entry and the icon away again
desktop-written = Wrote { $path }
desktop-removed = Removed { $path }
desktop-absent = There is no { $path }
desktop-no-home = You have no home folder to put the entry in. Set HOME.
desktop-other-system = Desktop entries are for Linux and the BSDs. Make a shortcut to the program instead.

## About

about-licence = Licence of Tenure
about-fonts = It carries part of Noto Sans CJK SC, © 2014-2021 Adobe, under the SIL Open Font License 1.1. From egui come Ubuntu Light (Ubuntu Font Licence), Hack (MIT and Bitstream Vera), Noto Emoji (Open Font License) and icon fonts.
