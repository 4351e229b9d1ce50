## The caller's voice

# How a letter is spelt so that a voice says its name, and does not take it for an abbreviation.
caller-letter = { $letter }
caller-voice-in =
    { $language ->
        [en] English voice
       *[es] Spanish voice
    }
caller-recorded =
    { $count ->
        [90] Your recordings, for every ball.
        [1] Your recording, for 1 ball. For the rest:
       *[other] Your recordings, for { $count } balls. For the rest:
    }
caller-browser = This browser's voice:
caller-espeak = espeak-ng, from the hall's computer. For a more natural voice, install one in this device's speech settings.
caller-no-voice = No voice: balls will only be shown on screen. Install one in this device's speech settings, or install espeak-ng on the hall's computer.
caller-voice = Voice
caller-pick = Choose the voice
caller-automatic = Automatic
caller-voices-good = On this device
caller-voices-hall = On the hall's computer
caller-voices-online = Need the internet
caller-voices-novelty = Novelty or robotic
caller-listen = Listen
caller-heard = That was:
caller-replaced = That voice did not work. In its place you heard:
caller-muted = The sound is muted. Turn it on with the speaker button.
caller-voice-kept = This device will remember the voice that you choose.
caller-voice-on-tv = Each device has its own voices. If the TV uses its own browser, choose the voice there, with the “Voice” button at the top.
caller-record-how = If you have recordings already, save each ball's in a file like this one:

## Nicknames

nicknames-title = Ball nicknames
nicknames-detail = 22 is “two little ducks”. Put in your own, or call the numbers alone.
nicknames-edit = Change the nicknames
nicknames-are-on = Nicknames are on: they are shown and spoken with each ball.
nicknames-are-off = Nicknames are off: balls come with only their letter and number.
nicknames-switch-from-on = Turn nicknames off
nicknames-switch-from-off = Turn nicknames on
nicknames-in =
    { $language ->
        [en] In English
       *[es] In Spanish
    }
nicknames-see =
    { $language ->
        [en] See the English ones
       *[es] See the Spanish ones
    }
nicknames-how = Up to { $max } letters each. Leave a box empty for a ball with no nickname. Enter saves.
nicknames-restore = Restore the usual ones
nicknames-restore-question =
    { $language ->
        [en] Erase your English nicknames and restore the usual ones?
       *[es] Erase your Spanish nicknames and restore the usual ones?
    }
problem-nickname-too-long = The nickname for { $ball } is too long. There is room for { $max } letters, or fewer with emoji or symbols.
problem-nickname-characters = The nickname for { $ball } must be one line, with no control characters.
