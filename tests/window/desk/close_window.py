"""Sends WM_DELETE_WINDOW to the window whose number is given. xdotool has no command for it."""

import struct
import sys
from ctypes import CDLL, c_long, c_ulong, c_void_p

CLIENT_MESSAGE = 33

xlib = CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = c_void_p
display, window = c_void_p(xlib.XOpenDisplay(None)), int(sys.argv[1])
protocols, delete = (xlib.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
event = struct.pack("iLiPLLi24l", CLIENT_MESSAGE, 0, 1, 0, window, protocols, 32, delete, *[0] * 23)
xlib.XSendEvent(display, c_ulong(window), 0, c_long(0), event)
xlib.XSync(display, 0)
