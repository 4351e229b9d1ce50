help-kermes = Kermés, a games hall: Memory, Deal or No Deal and Bingo. With no command, it opens the hall.
help-heading-usage = Usage:
help-heading-commands = Commands:
help-heading-arguments = Arguments:
help-heading-options = Options:
placeholder-OPTIONS = OPTIONS
placeholder-COMMAND = COMMAND
placeholder-ADDR = ADDR
placeholder-DIR = DIR
placeholder-FILE = FILE
placeholder-SECONDS = SECONDS
placeholder-SHEET = SHEET
placeholder-TEXT = TEXT
help-data = Data folder (or KERMES_DATA; by default the system's)
help-lang = Language of the messages
help-help = Shows this help
help-version = Shows the version
help-json = Gives the result as JSON
help-serve = Opens the hall in the browser
help-listen = Address and port (by default 0.0.0.0:8075)
help-public-url = The address that guests use behind a proxy, such as https://bingo.example.org
help-no-open = Opens no browser
help-records = Shows the records
help-doctor = Shows what a helper would ask when something fails

usage-see-help = Add --help to see how it is used.
usage-unknown = “{ $text }” is not recognised.
usage-needs-value = { $argument } needs a value.
usage-not-among = “{ $value }” is not valid for { $argument }. Use one of these: { $valid }.
usage-bad-value = “{ $value }” is not valid for { $argument }.
usage-missing = Missing: { $argument }.
usage-conflict = { $argument } cannot be used together with { $other }.
usage-incomplete = The command is incomplete or mistyped.
no-data-folder = The system's data folder was not found. Choose one with --data DIR.
press-enter-to-close = Press Enter to close.

serve-open = The Kermés hall is open!
serve-this-machine = To play, open the host's link on this computer:
serve-network = Or from another device on the same network:
serve-notes =
    Whoever has that link runs the hall: do not share it with guests.
    Everything is saved as you play, in { $folder }. Press Ctrl-C to close.
serve-switch-language = For English, run “kermes --lang en”, or choose “English” at the top of any page.
serve-closed = The hall is closed. The games are saved.
serve-other-copy = To use the one that is open, follow this link:
serve-port-busy = Port { $port } is in use by another program. Close it, or use another port: kermes serve --listen { $another }
serve-cannot-listen = The hall cannot listen on { $address } ({ $cause }). Try: kermes serve --listen { $another }

cause-missing = there is no such path
cause-denied = permission is denied, or another program has it open
cause-is-folder = it is a folder
cause-not-folder = it is not a folder
cause-disk-full = the disk is full
cause-disk-failed = the disk gave an error

man-name = NAME
man-synopsis = SYNOPSIS
man-description = DESCRIPTION
man-options = OPTIONS
man-commands = COMMANDS
man-version = VERSION
man-notes = NOTES
man-notes-text =
    The first link that the hall prints is the host's. Everything is saved as you play, in the data folder: by default ~/.local/share/kermes on Linux, and ~/Library/Application Support/kermes on macOS.

    Results go to standard output, and progress and errors to standard error. The exit status is 0 for done, 1 for failed and 2 for bad usage.

    The host's guide is under “Guide” in the hall's menu, and in docs/guide/en/ of the archive that this page came in.
