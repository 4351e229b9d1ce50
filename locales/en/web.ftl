enter = Enter
confirm = Yes, do it
mute = Mute
percent = { $figure }%
key-space = Space
key-enter = Enter
menu-other-key = That key is not an option. Choose from “{ $first }” to “{ $last }”.
offline = No connection to the hall. Reconnecting…

trouble-title = Something went wrong
trouble-not-found = That page does not exist.
trouble-too-large = What was sent is too large: a form takes up to { $kib } KiB.

visitor-host-title = Are you the host?
visitor-host = Come in by the host's link. It is in the terminal window where Kermés was started, just under the greeting.
visitor-old-link = That link is not this hall's, or it has been replaced.

settings-link = Host's link
settings-link-detail = Whoever has it can run the whole hall. If someone else has seen it, replace it.
settings-link-show = Show the link
settings-link-local = Link for this computer
settings-link-renew = Replace the link
settings-link-renew-question = The present link will stop working, and the other devices that came in by it will be shut out.
settings-link-renewed = The link is replaced. The old one no longer works.

deal-password-rule = A password has at least 4 characters.
deal-own-case = Case { $case }, yours
deal-vote-now = The audience is voting…
bingo-name-of = Player { $number }'s name

settings-backup = Backup
settings-backup-detail = One file with everything: players, records, tables and cards. Keep it somewhere private. “kermes restore FILE” brings it back.
settings-backup-download = Download a backup
