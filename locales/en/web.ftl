enter = Start
confirm = Yes, do it
mute = Mute
full-screen = Full screen
understood = Got it
countdown = { $seconds } s
erased-wiped-later = Its traces on the disk will be wiped later, when that interrupts nothing, or the next time that you open Kermés.
percent = { $figure }%
key-space = Space
key-enter = Enter
menu-other-key = That key is not an option. Choose from “{ $first }” to “{ $last }”.
offline = No connection to the hall. Reconnecting…
orders-waiting = Waiting to send: { $orders }
order-refused = “{ $order }” did not count. { $reason }
order-expired = “{ $order }” got no answer, and it is now too late to send it.

old-browser-title = This browser is too old for Kermés
old-browser-tv = On a TV
old-browser-tv-advice = Plug the computer into the TV with an HDMI cable, and press “Open on the big screen” on it.
old-browser-other = On a phone or a computer
old-browser-other-advice = Update it, or use another browser. If you cannot, ask the host for a printed card or to seat you without a phone.
old-browser-versions = Kermés needs at least Chrome 87, Firefox 91 or Safari 14.1 (iOS 14.5).

error-title = Something went wrong
error-not-found = That page does not exist.
error-too-large = That was too much to send: a form takes up to { $kib } KiB.

visitor-host-title = Are you the host?
visitor-host = Open the host's link. You will find it in the terminal window where Kermés was started, just under the greeting.
visitor-old-link = That link is for another hall, or it has been replaced.

settings-link = Host's link
settings-link-detail = Whoever has it can run the whole hall. If someone else has seen it, replace it.
settings-link-show = Show the link
settings-link-local = Link for this computer
settings-link-renew = Replace the link
settings-link-renew-question = The current link will stop working, and other devices that used it will be signed out.
settings-link-renewed = The link has been replaced. The old one no longer works.

settings-backup = Backup
settings-backup-detail = One file with everything: players, records, tables and cards. Keep it somewhere private. “kermes restore FILE” brings it back.
settings-backup-download = Download a backup

more-options = More options
volume = Volume
answer-yes = Yes
answer-no = No
