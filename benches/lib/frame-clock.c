// Watches the X display, and prints a line for each frame that reaches it: the time in
// microseconds, and the brightness of its middle row. It needs nothing from the program that
// draws, so it measures any two programs alike.

#include <X11/Xutil.h>
#include <X11/extensions/Xdamage.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/time.h>

// The sum of every pixel's red, green and blue.
static long middle_row_brightness(Display *display, Window root, int width, int height) {
    XImage *row = XGetImage(display, root, 0, height / 2, width, 1, AllPlanes, ZPixmap);
    long sum = 0;
    for (int x = 0; x < width; x++) {
        unsigned long pixel = XGetPixel(row, x, 0);
        sum += (pixel >> 16 & 0xff) + (pixel >> 8 & 0xff) + (pixel & 0xff);
    }
    XDestroyImage(row);
    return sum;
}

int main(void) {
    Display *display = XOpenDisplay(NULL);
    int first_event, first_error;
    if (!display || !XDamageQueryExtension(display, &first_event, &first_error)) {
        fputs("frame-clock: no display with the DAMAGE extension\n", stderr);
        return 1;
    }
    Window root = DefaultRootWindow(display);
    int width = DisplayWidth(display, 0), height = DisplayHeight(display, 0);
    XDamageCreate(display, root, XDamageReportRawRectangles);
    setlinebuf(stdout);

    for (XEvent event;;) {
        XNextEvent(display, &event);
        struct timeval now;
        gettimeofday(&now, NULL);
        // A frame may arrive in strips, and only one of them crosses the middle row.
        XRectangle area = ((XDamageNotifyEvent *)&event)->area;
        bool is_frame = event.type == first_event + XDamageNotify && area.width == width &&
                        area.y <= height / 2 && height / 2 < area.y + area.height;
        long brightness = is_frame ? middle_row_brightness(display, root, width, height) : 0;
        // A window that has opened and has not yet been drawn is black.
        if (brightness > 0) {
            printf("%lld %ld\n", now.tv_sec * 1000000LL + now.tv_usec, brightness);
        }
    }
}
