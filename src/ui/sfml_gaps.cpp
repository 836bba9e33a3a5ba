// What the game needs of SFML 2.6 that the `sfml` crate does not reach.

#include <algorithm>
#include <string>

// The crate does not export SFML's headers. These declarations match theirs in layout and name.
namespace sf {
class String {
public:
    std::u32string letters;
};
class Keyboard {
public:
    struct Scan {
        enum Scancode : int;
    };
    static String getDescription(Scan::Scancode code);
};
} // namespace sf

// The character on a key in the player's layout, or 0 for a key that has a name instead.
extern "C" char32_t flockout_key_character(int scancode) {
    const auto text = sf::Keyboard::getDescription(static_cast<sf::Keyboard::Scan::Scancode>(scancode));
    return text.letters.size() == 1 ? text.letters[0] : 0;
}

#ifdef FLOCKOUT_X11
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>
#include <cstdlib>

// Moves a fullscreen window to the monitor that holds a point, if there are several.
extern "C" void flockout_fill_monitor_at(Display *display, Window window, int x, int y) {
    int major = 0, minor = 0, count = 0;
    // Monitors came with RandR 1.5, and asking an older server is a fatal error.
    if (!XRRQueryVersion(display, &major, &minor) || (major == 1 && minor < 5)) {
        return;
    }
    const Window root = DefaultRootWindow(display);
    XRRMonitorInfo *monitors = XRRGetMonitors(display, root, True, &count);
    for (int index = 0; count > 1 && index < count; ++index) {
        const XRRMonitorInfo &it = monitors[index];
        if (x < it.x || x >= it.x + it.width || y < it.y || y >= it.y + it.height) {
            continue;
        }
        // This is enough with no window manager. One is asked as well, for each of the four edges.
        XMoveResizeWindow(display, window, it.x, it.y, it.width, it.height);
        XEvent request{};
        request.xclient = {ClientMessage, 0, True, display, window,
                           XInternAtom(display, "_NET_WM_FULLSCREEN_MONITORS", False), 32, {}};
        std::fill_n(request.xclient.data.l, 4, index);
        request.xclient.data.l[4] = 1; // It comes from an ordinary program.
        XSendEvent(display, root, False, SubstructureNotifyMask | SubstructureRedirectMask, &request);
        XSync(display, False);
        break;
    }
    XRRFreeMonitors(monitors);
}

// An input-method server filters every press and then sends it again, so SFML ignores unfiltered
// presses of any key that was once filtered. Xlib's own handling of accents filters one press and
// sends nothing, which would leave that key dead for good. Keycode 0 keeps it off SFML's list.
static bool has_input_method_server() {
    const char *setting = std::getenv("XMODIFIERS");
    const std::string method = setting ? setting : "";
    return method.find("@im=") != std::string::npos && method != "@im=" && method != "@im=none" &&
           method != "@im=local";
}

// The linker sends SFML's calls here: see build.rs.
extern "C" Bool __real_XFilterEvent(XEvent *event, Window window);
extern "C" Bool __wrap_XFilterEvent(XEvent *event, Window window) {
    const Bool is_filtered = __real_XFilterEvent(event, window);
    if (is_filtered && event->type == KeyPress && !has_input_method_server()) {
        event->xkey.keycode = 0;
    }
    return is_filtered;
}
#endif
