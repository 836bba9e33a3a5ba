// What the game needs of SFML 2.6 that the `sfml` crate does not reach.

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
#include <cstdlib>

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
