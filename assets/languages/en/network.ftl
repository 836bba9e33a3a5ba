## Hosting

host-window = Hosting
host-waiting = Waiting for a second player
host-advice = On this network they choose Join and type this code. Or send the invitation:
host-copy = Copy the invitation
host-copied = The invitation is copied
router-advice = For a player elsewhere, your router must let them in.
router-ask = Ask the router for a port
router-asking = Asking the router...
router-open = The port is open. Copy the new invitation.
router-loopback = This game is hosted on a loopback address, which only this machine can reach.
router-silent = No router answered. { $advice }
router-refused = The router refused. { $advice }
router-by-hand =
    In its settings, turn UPnP on, or forward UDP port { $port } to this machine and give the other player your
    public address. Or let them host.
router-behind-another =
    Your router is behind another, perhaps your provider's, so the internet cannot reach it. Let the other
    player host, or meet on a VPN.

## Joining

join-window = Joining
join-title = Join a game
join-found = Games on this network
join-none-found = None found so far
join-listing = { $player }: { $game }, at { $address }  ({ $number } of { $count })
join-code-or-invitation = Type its code, or paste an invitation
join-invitation = Paste an invitation
join-button = Join
join-needs-code = Type the code on the host's screen.
join-needs-invitation =
    Paste the host's invitation, or type their address and code, such as 192.168.1.20:47474 K7QM2X.
join-calling = Calling { $address }...

## The lobby

lobby-title = Lobby
lobby-be-ready = I am ready
lobby-not-yet = Wait, not yet
lobby-ready = Ready
lobby-not-ready = Not ready
lobby-silent = No answer
lobby-alone = Nobody has joined yet
lobby-receiving = Fetching the game...
lobby-address = Address
lobby-saved = Continued
lobby-new = New
lobby-leave = Leave
lobby-stay = Stay
lobby-sure = Leave the lobby?
lobby-sure-about = The connection ends.

## In play

online-ping = Ping { $milliseconds } ms
online-paused = Either player can resume
online-gone = { $name } has gone
online-silent = No word from { $name }
online-waiting = Waiting for { $name } to agree
online-wants-more = { $name } wants to play on
online-to-lobby = Back to the lobby
online-withdrew = { $name } went back to the lobby
online-waits = If the line drops, the game waits for it to come back.
online-saved = This game is saved here. It can be continued at any time.
online-seat-held = Their seat is held for { $time }. They can join again with the code { $code }.
online-host-awaited = The game waits { $time } for the line to come back.
online-no-tally = A tally needs two names
online-disconnected = Disconnected

## Why two machines cannot play

trouble-release = The host has a different release of Flockout. You both need the same one.
trouble-code = The code is wrong. Ask the host for the one on their screen.
trouble-full = That game is full: it already has two players.
trouble-guesses = The host has had too many wrong codes. Try again in a minute.
trouble-no-answer = No answer from the host. Check the address, and that the host's UDP port is open.
trouble-silent = The connection is lost: the other machine has stopped answering.
trouble-left = The other player has left.
trouble-diverged = The two games have diverged: the machines no longer agree on what happened.
trouble-garbled = The other machine sent something that Flockout cannot read.
trouble-socket = The network cannot be used: { $cause }
trouble-levels = These levels cannot be played on two machines: { $cause }
unsent-no-start = the one to start on is missing
unsent-too-large = they come to over { $mib } MiB
unsent-too-many = there are more than { $most }
unsent-level = level { $level }: { $cause }
unsent-level-too-large = it is over the limit of { $kib } KiB
